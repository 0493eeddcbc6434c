// One line of a .atlas:
//
//   name  file.png                      the whole image
//   name  file.png  x y w h [frames]    a rectangle, or a run of them
//   name  file.json                     an Aseprite sheet export
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/assets/text.h"

namespace scandeck {

struct SheetRect {
  std::int64_t x = 0, y = 0, width = 0, height = 0;

  auto operator<=>(const SheetRect&) const = default;
};

struct AtlasLine {
  std::string_view name, file;
  bool is_export = false;
  std::optional<SheetRect> rect;
  std::int64_t frames = 1;
};

// The words of a trimmed line, up to its comment and without their quotes.
std::vector<std::string_view> split_atlas_fields(std::string_view line);

// Empty for a line that is only a comment. Refuses a bad one.
std::optional<AtlasLine> parse_atlas_line(const LineReader& line);

}  // namespace scandeck
