// Finds what is worth painting of one layer's commands in one band of lines.
//
// The screen is cut into columns one strip wide, which is one line of the processor's cache. Going
// from front to back, each column keeps a bit for every line that some sprite fills, and a sprite
// further back keeps only the lines of that column that may still show.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "blitter/scene.h"
#include "raster/picture.h"

namespace scandeck {

inline constexpr int kBandLines = 60;

// A part of a command. A sprite's is at most kWidestBlit wide.
struct Piece {
  Box box;
  std::uint16_t command = 0;  // its place in the display list
  // Lines of a whole strip with nothing transparent, counted from the top of the box.
  std::uint8_t opaque_top = 0, opaque_lines = 0;
};

class Pieces {
 public:
  // `commands` go from back to front, and the result from front to back. It lasts until the next
  // call.
  std::span<const Piece> cut(const Scene& scene, std::span<const std::uint16_t> commands,
                             Lines lines);

 private:
  std::array<Piece, kBoard.display_list_entries*(kScreenWidth / Strip::kWidth)> pieces_;
};

}  // namespace scandeck
