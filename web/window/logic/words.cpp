#include "web/window/logic/words.h"

namespace scandeck {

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

}  // namespace scandeck
