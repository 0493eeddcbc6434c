#include <span>

#include "raster/painter.h"

namespace scandeck {

void tint_late_lines(const LineCosts& costs, Picture& picture) {
  for (int y = 0; y < kScreenHeight; ++y) {
    if (!costs.late(y)) continue;
    // Half-way to pure red, so that the stale line still shows through.
    for (Pixel& pixel : std::span(picture.line(y), kScreenWidth)) {
      pixel = (pixel >> 1 & 0x007F'7F7F) | 0xFF00'0080;
    }
  }
}

}  // namespace scandeck
