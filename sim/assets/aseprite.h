// The JSON of an Aseprite sheet export, in its hash or its array form.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lua-api/names.h"
#include "sim/assets/atlas.h"
#include "sim/assets/problems.h"

namespace scandeck {

// A frame's stored pixels, and where they sit in its full size.
struct SheetFrame {
  SheetRect rect;
  std::int64_t width_px = 0, height_px = 0;
  std::int64_t offset_x_px = 0, offset_y_px = 0;
  std::int64_t duration_ms = kDefaultFrameDurationMs;
  int line = 0;
};

struct AsepriteExport {
  struct Tag {
    std::string name;
    std::vector<int> frames;  // one loop, in the tag's direction
    int line = 0;
  };

  std::string image;  // without its folders
  int image_line = 0;
  std::int64_t image_width_px = 0, image_height_px = 0;  // 0 if not given
  std::vector<SheetFrame> frames;
  std::vector<Tag> tags;
};

// Notes bad frames and tags in `problems`, and refuses a file that is no export at all.
AsepriteExport parse_aseprite_export(std::string_view text, FileProblems& problems);

}  // namespace scandeck
