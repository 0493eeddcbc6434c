#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sim/assets/game.h"
#include "web/window/logic/source_text.h"

namespace scandeck {

struct GameMatch {
  std::string_view file;  // views a key of the files
  TextRange range;
  int line = 0;  // from 1
  std::string excerpt;
};

inline constexpr std::size_t kMaxGameMatches = 2000;

bool is_text_file(std::string_view name, std::string_view bytes);
// The first kMaxGameMatches in the text files, Lua first.
std::vector<GameMatch> search_files(const GameFiles& files, std::string_view query);

}  // namespace scandeck
