#include "blitter/image.h"

#include <algorithm>

namespace scandeck {

Image::Image(int width_px, int height_px, const std::uint8_t* indices, std::size_t stride)
    : width_(width_px), height_(height_px), spans_(2 * height_px) {
  indices_.reserve(size_bytes());
  for (int y = 0; y < height_; ++y, indices += stride) {
    indices_.insert(indices_.end(), indices, indices + width_);
    solid_ = solid_ && std::find(indices, indices + width_, 0) == indices + width_;
    int begin = 0;
    int end = width_;
    while (begin < end && indices[begin] == 0) ++begin;
    while (begin < end && indices[end - 1] == 0) --end;
    spans_[y] = spans_[2 * height_ - 1 - y] = {static_cast<std::int16_t>(begin),
                                               static_cast<std::int16_t>(end)};
    cut_into_strips(y);
  }
}

void Image::cut_into_strips(int y) {
  const auto add = [y](Strips& strips, int x) {
    strips.corners.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
  };
  const std::uint8_t* indices = row(y);
  for (int x = 0; x < width_;) {
    const int run_end = static_cast<int>(std::find(indices + x, indices + width_, 0) - indices);
    if (run_end == x) {
      ++x;
    } else if (run_end - x < kOpaqueStripWidth) {
      add(keyed_strips_, std::min(x, std::max(0, width_ - kKeyedStripWidth)));
      x += kKeyedStripWidth;
    } else {
      for (; x < run_end; x += kOpaqueStripWidth) {
        add(opaque_strips_, std::min(x, run_end - kOpaqueStripWidth));
      }
      x = run_end;
    }
  }
  for (Strips* strips : {&opaque_strips_, &keyed_strips_}) {
    strips->first_of_row.push_back(static_cast<int>(strips->corners.size()));
  }
}

}  // namespace scandeck
