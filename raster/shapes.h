// Keys for what is worked out from a sprite's ink alone, and so outlasts any change of colours.
#pragma once

#include "blitter/display_list.h"
#include "raster/memo.h"

namespace scandeck {

enum class Shape : std::uint8_t { kStrokes, kMask };

inline Memo::Key shape_key(Shape shape, const DrawCommand& sprite) {
  return (sprite.image << 1 | static_cast<unsigned>(shape)) << 2 |
         (sprite.flags & (kFlipX | kFlipY));
}

}  // namespace scandeck
