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
}

}  // namespace scandeck
