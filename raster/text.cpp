#include <algorithm>
#include <bit>

#include "raster/layers.h"
#include "raster/quad.h"

namespace scandeck {
namespace {

// For each row that a glyph can have, all ones where it has ink.
alignas(64) constexpr auto kInkMasks = [] {
  std::array<std::array<Pixel, kGlyphWidth>, 256> masks{};
  for (int bits = 0; bits < 256; ++bits) {
    for (int x = 0; x < kGlyphWidth; ++x) masks[bits][x] = (bits << x & 0x80) != 0 ? ~Pixel{0} : 0;
  }
  return masks;
}();

// Some rows of a glyph at its own size; `to` is where the first of them goes.
void paint_cell(GlyphId glyph, Lines rows, Pixel colour, Pixel* to) {
  const GlyphRows& bits = glyph_rows(glyph);
  const Quad ink = splat(colour);
  for (int row = 0; row < rows.count(); ++row) {
    const Pixel* mask = kInkMasks[bits[rows.top + row]].data();
    Pixel* line = to + row * kScreenWidth;
    for (int x = 0; x < kGlyphWidth; x += kQuadPixels) {
      const Quad under = load(line + x);
      store(line + x, under ^ ((under ^ ink) & load(mask + x)));
    }
  }
}

}  // namespace

void paint_glyph(const DrawCommand& glyph, Lines lines, Pixel colour, Picture& picture) {
  const Box visible = glyph.visible;
  if (glyph.scale == 1 && visible.right - visible.left == kGlyphWidth) {
    return paint_cell(glyph.glyph, {lines.top - glyph.y, lines.bottom - glyph.y}, colour,
                      picture.line(lines.top) + glyph.x);
  }
  const auto screen_x = [&](int column) {
    return std::clamp<int>(glyph.x + column * glyph.scale, visible.left, visible.right);
  };
  for (int row = (lines.top - glyph.y) / glyph.scale, y = lines.top; y < lines.bottom; ++row) {
    const Lines of_row{y, std::min(glyph.y + (row + 1) * glyph.scale, lines.bottom)};
    for (std::uint8_t bits = glyph_rows(glyph.glyph)[row]; bits != 0;) {
      const int begin = std::countl_zero(bits);
      const int end = begin + std::countl_one(static_cast<std::uint8_t>(bits << begin));
      fill_box(picture, screen_x(begin), screen_x(end), of_row, colour);
      bits &= 0xFF >> end;
    }
    y = of_row.bottom;
  }
}

void paint_text(const TextGrid& text, Lines lines, Picture& picture) {
  for (int row = lines.top / kGlyphHeight; row * kGlyphHeight < lines.bottom; ++row) {
    if (text.filled_cells(row) == 0) continue;
    const int y = row * kGlyphHeight;
    const Lines rows{std::max(lines.top - y, 0), std::min(lines.bottom - y, kGlyphHeight)};
    for (int column = 0; column < kTextColumns; ++column) {
      const TextCell& cell = text.at(column, row);
      if (cell.glyph == kSpaceGlyph) continue;
      paint_cell(cell.glyph, rows, to_pixel(cell.colour),
                 picture.line(y + rows.top) + column * kGlyphWidth);
    }
  }
}

}  // namespace scandeck
