#pragma once

#include <cstdint>
#include <vector>

#include "web/window/inspector/inspector.h"
#include "web/window/ui/live_picture.h"

namespace scandeck {

// A bar for each scanline, level with it: background, sprites and text, against the budget.
class Strip {
 public:
  static constexpr float kWidthDp = 76;

  Strip(Inspector& inspector, const page::Canvases& canvases)
      : inspector_(inspector), picture_(canvases) {}

  void draw(Area area);  // an empty area hides it

 private:
  void paint_bars(int width_px);

  Inspector& inspector_;
  LivePicture picture_;
  std::vector<Pixel> pixels_;  // a row for each scanline
  std::uint32_t painted_revision_ = 0;
};

}  // namespace scandeck
