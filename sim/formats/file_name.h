#pragma once

#include <string_view>

namespace scandeck {

// "game.nuit.pal" has the stem "game.nuit" and the extension ".pal".
inline std::string_view stem_of(std::string_view name) { return name.substr(0, name.rfind('.')); }
inline std::string_view extension_of(std::string_view name) {
  return name.substr(stem_of(name).size());
}

}  // namespace scandeck
