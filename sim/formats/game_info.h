// game.json
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/json.h"
#include "sim/formats/problems.h"

namespace scandeck {

struct GameInfo {
  std::string title, description, controls;  // empty if absent
  std::optional<int> thumbnail_frame;
  std::vector<std::string> publish_patterns;  // further files to publish
  JsonSource source;

  bool operator==(const GameInfo&) const = default;
};

// Reports bad members and unknown keys in `problems`, and refuses a file that is not one object.
GameInfo read_game_info(std::string_view bytes, FileProblems& problems);
std::string write_game_info(const GameInfo& info);

}  // namespace scandeck
