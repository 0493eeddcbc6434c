#pragma once

#include <array>

#include "blitter/colours.h"
#include "blitter/font.h"

namespace scandeck {

struct TextCell {
  GlyphId glyph = kSpaceGlyph;
  Rgb colour = 0;
};

// Text mode: 80 x 30 cells over everything else, with a transparent ground.
class TextGrid {
 public:
  // A space empties the cell.
  void put(int column, int row, GlyphId glyph, Rgb colour) {
    TextCell& cell = rows_[row][column];
    filled_[row] += int{glyph != kSpaceGlyph} - int{cell.glyph != kSpaceGlyph};
    cell = {glyph, colour};
  }

  void clear() {
    for (int row = 0; row < kTextRows; ++row) {
      if (filled_[row] != 0) rows_[row] = {};
    }
    filled_ = {};
  }

  const TextCell& at(int column, int row) const { return rows_[row][column]; }
  int filled_cells(int row) const { return filled_[row]; }

 private:
  std::array<std::array<TextCell, kTextColumns>, kTextRows> rows_{};
  std::array<int, kTextRows> filled_{};
};

}  // namespace scandeck
