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

// "812 B", "3.4 KB", "12 MB".
inline std::string size_in_words(std::int64_t bytes) {
  if (bytes < 1000) return std::to_string(bytes) + " B";
  const bool mega = bytes >= 999'500;
  const std::int64_t unit = mega ? 1'000'000 : 1000;
  const std::int64_t tenths = (10 * bytes + unit / 2) / unit;
  const std::string figure = tenths < 100
                                 ? std::to_string(tenths / 10) + "." + std::to_string(tenths % 10)
                                 : std::to_string((bytes + unit / 2) / unit);
  return figure + (mega ? " MB" : " KB");
}

// Rounded up, so that anything over the whole reads above 100.
inline int percent_of(std::int64_t part, std::int64_t whole) {
  return static_cast<int>((100 * part + whole - 1) / whole);
}

// "105%".
inline std::string percent_text(std::int64_t part, std::int64_t whole) {
  return std::to_string(percent_of(part, whole)) + "%";
}

// "2:05".
inline std::string minutes_and_seconds(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

// "main.lua:12", or the name alone where there is no line.
inline std::string place_of(std::string_view file, int line) {
  std::string place(file);
  if (line > 0) place += ":" + std::to_string(line);
  return place;
}

}  // namespace scandeck
