#pragma once

#include <string>
#include <vector>

namespace scandeck {

// One level of a Lua stack.
struct StackLevel {
  std::string file;
  int line = 0;
  std::string function;  // such as "function 'move'" or "main chunk"
};

// Something wrong with a game, for its author to read as `file:line: message`.
struct Diagnostic {
  std::string file;
  int line = 0;  // from 1; 0 where there is none
  std::string message;
  std::vector<StackLevel> stack;  // of a Lua error, innermost first
};

}  // namespace scandeck
