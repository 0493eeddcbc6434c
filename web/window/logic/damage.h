// Finds the parts of the window that differ from the last frame, by a hash of what touches each
// tile.
#pragma once

#include <cstdint>
#include <vector>

#include "web/window/logic/area.h"

namespace scandeck {

class Damage {
 public:
  static constexpr int kTilePx = 64;

  // The next frame differs everywhere.
  void reset(int width_px, int height_px);
  // Call it for each shape of a frame, in the order of drawing.
  void add(Area bounds, std::uint64_t hash);
  // Returns a few rectangles that cover every change and do not overlap.
  std::vector<Area> end_frame();

 private:
  int columns_ = 0, rows_ = 0;
  std::vector<std::uint64_t> tiles_, last_tiles_;  // row by row
};

inline std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E37'79B9'7F4A'7C15;
  return hash ^ hash >> 32;
}

}  // namespace scandeck
