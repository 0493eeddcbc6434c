// The host API is what TypeScript calls, through Embind; core.ts has its types. This folder is
// linked into both the page and the headless core, and headless/ into the latter only.
#pragma once

#include <emscripten/val.h>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "sim/assets/game.h"

namespace scandeck {

// A game's files on their way in from a host.
class Folder {
 public:
  // `bytes` is a Uint8Array. Embind would copy it into a std::string one byte at a time.
  void add(const std::string& name, const emscripten::val& bytes) {
    std::string& file = files_[name] = std::string(bytes["length"].as<std::size_t>(), '\0');
    auto* data = reinterpret_cast<std::uint8_t*>(file.data());
    emscripten::val(emscripten::typed_memory_view(file.size(), data)).call<void>("set", bytes);
  }

  // Loads the files on first use.
  const std::shared_ptr<const Game>& game() {
    if (!game_) game_ = load_game(std::move(files_));
    return game_;
  }

 private:
  GameFiles files_;
  std::shared_ptr<const Game> game_;
};

// A Uint8Array that JavaScript owns. Embind would decode a returned std::string as UTF-8.
inline emscripten::val to_js_bytes(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), data))
      .call<emscripten::val>("slice");
}

}  // namespace scandeck
