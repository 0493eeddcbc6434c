#pragma once

#include "web/window/logic/area.h"

namespace scandeck {

// How a large or small image lies in a view. A pixel of the image takes a whole number of device
// pixels, or a power of two of them share one.
class Zoom {
 public:
  Zoom(int width_px, int height_px) : width_px_(width_px), height_px_(height_px) {}

  // Call it before the others, on each frame. Until the user zooms, the image fits the view, at
  // no more than `largest_fit`.
  void set_view(Area view, float largest_fit);
  // By so many steps in, or out if negative, keeping that point of the view still.
  void step(int steps, float x, float y);
  void pan(float across, float down);
  void fit() { fitted_ = true; }

  bool has_size(int width_px, int height_px) const {
    return width_px == width_px_ && height_px == height_px_;
  }
  float scale() const;
  Area image() const;  // where the whole of it would be

 private:
  void keep_in_view();

  int width_px_, height_px_;
  Area view_;
  bool fitted_ = true;
  int level_ = 0;
  float left_ = 0, top_ = 0;  // of the image, from the view's corner
};

}  // namespace scandeck
