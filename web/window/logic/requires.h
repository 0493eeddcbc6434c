#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/window/logic/lua_colours.h"
#include "web/window/logic/source_text.h"

namespace scandeck {

struct Require {
  TextRange range;  // from `require` to the closing quote
  std::string file;
};

// Each `require("name")` or `require "name"` in Lua's code, in order. `tokens` are colour_lua()'s.
std::vector<Require> find_requires(std::string_view text, std::span<const Token> tokens);

}  // namespace scandeck
