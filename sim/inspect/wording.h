// Numbers and places as messages and panes write them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scandeck {

// "16,660".
inline std::string grouped(std::int64_t count) {
  std::string digits = std::to_string(count);
  const int sign = count < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > sign; at -= 3) digits.insert(at, ",");
  return digits;
}

// "1 frame", "1,200 frames".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return grouped(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

// "main.lua:12", or the name alone where there is no line.
inline std::string place_of(std::string_view file, int line) {
  std::string place(file);
  if (line > 0) place += ":" + std::to_string(line);
  return place;
}

}  // namespace scandeck
