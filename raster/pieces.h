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

// Some lines of a command: all their width or, of a sprite, the strip from screen column `x` on.
struct Piece {
  std::uint16_t command;  // its place in the display list
  std::int16_t x, width, top, bottom;
};

class Pieces {
 public:
  // `commands` go from back to front, and the result from front to back. It lasts until the next
  // call.
  std::span<const Piece> cut(const Scene& scene, std::span<const std::uint16_t> commands,
                             Lines lines);

 private:
  static constexpr int kColumns = kScreenWidth / Strip::kWidth;

  std::array<Piece, kBoard.display_list_entries * kColumns> pieces_;
};

}  // namespace scandeck
