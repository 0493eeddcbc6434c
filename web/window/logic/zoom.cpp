#include "web/window/logic/zoom.h"

#include <iterator>

namespace scandeck {
namespace {

constexpr float kScales[] = {1 / 256.F, 1 / 128.F, 1 / 64.F, 1 / 32.F, 1 / 16.F, 1 / 8.F, 1 / 4.F,
                             1 / 2.F,   1,         2,        3,        4,        6,       8,
                             12,        16,        24,       32,       48,       64};
constexpr int kLastLevel = std::size(kScales) - 1;

// A side that fits is centred, and a longer one leaves no gap at either end.
float placed(float offset, float image, float view) {
  return image <= view ? (view - image) / 2 : std::clamp(offset, view - image, 0.F);
}

}  // namespace

void Zoom::set_view(Area view, float largest_fit) {
  view_ = view;
  if (fitted_) {
    const float most = std::min({largest_fit, view.width / width_px_, view.height / height_px_});
    for (level_ = kLastLevel; level_ > 0 && scale() > most;) --level_;
  }
  keep_in_view();
}

void Zoom::step(int steps, float x, float y) {
  const float before = scale();
  level_ = std::clamp(level_ + steps, 0, kLastLevel);
  fitted_ = false;
  x -= view_.x;
  y -= view_.y;
  left_ = x - (x - left_) * scale() / before;
  top_ = y - (y - top_) * scale() / before;
  keep_in_view();
}

void Zoom::pan(float across, float down) {
  left_ += across;
  top_ += down;
  keep_in_view();
}

float Zoom::scale() const { return kScales[level_]; }

Area Zoom::image() const {
  return {view_.x + std::floor(left_), view_.y + std::floor(top_), width_px_ * scale(),
          height_px_ * scale()};
}

void Zoom::keep_in_view() {
  left_ = placed(left_, width_px_ * scale(), view_.width);
  top_ = placed(top_, height_px_ * scale(), view_.height);
}

}  // namespace scandeck
