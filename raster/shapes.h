// Cache keys for what depends only on a sprite's opacity, and so survives a change of colours.
#pragma once

#include "blitter/display_list.h"
#include "raster/word_cache.h"

namespace scandeck {

enum class Shape : std::uint8_t { kStrokes, kMask };

inline WordCache::Key shape_key(Shape shape, const DrawCommand& sprite) {
  return (sprite.image << 1 | static_cast<unsigned>(shape)) << 2 |
         (sprite.flags & (kFlipX | kFlipY));
}

}  // namespace scandeck
