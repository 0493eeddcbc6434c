#include "web/shell/logic/words.h"

namespace scandeck {

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const int first_digit = number < 0 ? 1 : 0;
  for (int at = static_cast<int>(text.size()) - 3; at > first_digit; at -= 3) text.insert(at, ",");
  return text;
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return with_commas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string size_in_words(std::int64_t bytes) {
  if (bytes < 1000) return std::to_string(bytes) + " B";
  const bool mega = bytes >= 999'500;
  const std::int64_t unit = mega ? 1'000'000 : 1000;
  const std::int64_t tenths = (10 * bytes + unit / 2) / unit;
  const std::string figure = tenths < 100
                                 ? std::to_string(tenths / 10) + "." + std::to_string(tenths % 10)
                                 : std::to_string((bytes + unit / 2) / unit);
  return figure + (mega ? " MB" : " KB");
}

int percent_of(std::int64_t part, std::int64_t whole) {
  return static_cast<int>((100 * part + whole - 1) / whole);
}

std::string place_of(const std::string& file, int line) {
  return line > 0 ? file + ":" + std::to_string(line) : file;
}

}  // namespace scandeck
