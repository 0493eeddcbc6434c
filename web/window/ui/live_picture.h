#pragma once

#include <utility>

#include "web/window/page.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// Pixels that change on every frame. They have a 2D canvas of their own behind the window's, so
// that changing them redraws nothing else. Draw nothing opaque over their area.
class LivePicture {
 public:
  explicit LivePicture(const page::Canvases& canvases) : canvas_(canvases.create()) {}

  void paint(int width_px, std::span<const Pixel> pixels) const { canvas_.paint(width_px, pixels); }
  // Stretches it over the area. An empty one hides it.
  void place(Area area, Texture::Filter filter = Texture::Filter::kSharp) {
    const std::pair wanted(area, filter);
    if (std::exchange(placed_, wanted) == wanted) return;
    canvas_.place(area, filter == Texture::Filter::kSmooth);
  }

 private:
  page::Canvas canvas_;
  std::pair<Area, Texture::Filter> placed_{};
};

}  // namespace scandeck
