#include "blitter/image.h"

#include <algorithm>

namespace scandeck {

Image::Image(int width_px, int height_px, const std::uint8_t* indices, std::size_t stride)
    : width_(width_px), height_(height_px), spans_(4 * height_px + RowSpans::kPadding) {
  indices_.reserve(size_bytes());
  for (int y = 0; y < height_; ++y, indices += stride) {
    indices_.insert(indices_.end(), indices, indices + width_);
    solid_ = solid_ && std::find(indices, indices + width_, 0) == indices + width_;
    int begin = 0;
    int end = width_;
    while (begin < end && indices[begin] == 0) ++begin;
    while (begin < end && indices[end - 1] == 0) --end;
    spans_[y] = spans_[3 * height_ - 1 - y] = static_cast<std::int16_t>(begin);
    spans_[height_ + y] = spans_[4 * height_ - 1 - y] = static_cast<std::int16_t>(end);
  }
  measure_strips();
}

void Image::measure_strips() {
  const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
  strips_.resize(width_ + Strip::kWidth - 1);
  std::vector<int> opaque_since(strips_.size());
  for (int y = 0; y < height_; ++y) {
    const std::uint8_t* indices = row(y);
    std::uint16_t inked = 0;  // a bit for each column of the strip that ends at `x`
    static_assert(Strip::kWidth == 16);
    for (int x = 0; x < std::ssize(strips_); ++x) {
      inked = inked << 1 | int{x < width_ && indices[x] != 0};
      Strip& strip = strips_[x][0];
      if (inked != 0) {
        if (strip.ink_bottom == 0) strip.ink_top = narrow(y);
        strip.ink_bottom = narrow(y + 1);
      }
      if (inked != 0xFFFF) {
        opaque_since[x] = y + 1;
      } else if (y + 1 - opaque_since[x] > strip.opaque_bottom - strip.opaque_top) {
        strip.opaque_top = narrow(opaque_since[x]);
        strip.opaque_bottom = narrow(y + 1);
      }
    }
  }
  for (auto& [strip, flipped] : strips_) {
    flipped = {narrow(height_ - strip.ink_bottom), narrow(height_ - strip.ink_top),
               narrow(height_ - strip.opaque_bottom), narrow(height_ - strip.opaque_top)};
  }
}

}  // namespace scandeck
