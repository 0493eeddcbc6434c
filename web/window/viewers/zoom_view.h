#pragma once

#include <array>
#include <string>

#include "web/window/logic/zoom.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

// An image to zoom with the wheel and drag about, with what lies under the pointer written below.
// Only the visible part is ever painted, so the image can be far larger than a texture.
class ZoomView : public Viewer {
 public:
  void draw(Area toolbar, Area body) override;

 protected:
  ZoomView(int width_px, int height_px, FilePlace& place);

  virtual Pixel pixel_at(int x, int y) const = 0;  // with alpha
  virtual std::string describe() const = 0;
  virtual std::string describe_at(int x, int y) const = 0;
  virtual int cell_size_px() const { return 1; }  // of what the pointer outlines
  // Draws over the whole `image`, and returns a readout if the pointer is on what it drew.
  virtual std::string draw_over(Area /*image*/, float /*scale*/, bool /*hovered*/) const {
    return "";
  }

 private:
  void draw_zoom_buttons(Area toolbar, Area view);
  void draw_visible_part(Area view);

  int width_px_, height_px_;
  Zoom& zoom_;
  float wheel_ = 0;  // turned, but not yet a whole step
  Texture texture_;
  std::array<int, 5> painted_{};
};

}  // namespace scandeck
