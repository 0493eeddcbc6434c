// Finds a _draw() that changes the game, by comparing the heap with a copy of it. The game can
// observe none of this, and is not charged for it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lua-api/sandbox/sandbox.h"

namespace scandeck {

class ChangeWatch {
 public:
  void remember(const Sandbox& sandbox);
  // With the same sandbox, unless it has stopped or been restored since.
  void compare(const Sandbox& sandbox);

  // The first few that the last comparison found, such as "enemies[3].x".
  const std::vector<std::string>& changed_paths() const { return changed_paths_; }

 private:
  std::vector<std::byte> arena_copy_;
  std::vector<std::string> changed_paths_;
};

}  // namespace scandeck
