#pragma once

#include <string>
#include <vector>

namespace scandeck {

// An error in a game's Lua, or a likely mistake that the linter found.
struct LuaError {
  struct Level {
    std::string file;
    int line = 0;
    std::string function;  // such as "function 'move'" or "main chunk"
  };

  std::string file;
  int line = 0;  // from 1; 0 where there is none
  std::string message;
  std::vector<Level> stack;  // innermost first
};

}  // namespace scandeck
