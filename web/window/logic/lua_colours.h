#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace scandeck {

enum class Token : std::uint8_t {
  kPlain,
  kKeyword,
  kConstant,  // a number, true, false or nil
  kString,
  kComment,
  kCall,  // a name that is called or defined as a function
  kApi,   // gfx, bg and the console's other tables
  kPunctuation,
};

// One for each byte. Any text will do, Lua or not.
std::vector<Token> colour_lua(std::string_view text);

bool is_name_byte(char byte);

}  // namespace scandeck
