#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace scandeck {

// The columns of a row from its first non-zero index to one past its last; equal if it has none.
struct RowSpan {
  std::int16_t begin = 0, end = 0;
};

// The stored pixels of a sprite: what takes one entry in the pool. Index 0 is transparent.
class Image {
 public:
  // Copies a rectangle of palette indices whose rows lie `stride` bytes apart.
  Image(int width_px, int height_px, const std::uint8_t* indices, std::size_t stride);

  int width() const { return width_; }
  int height() const { return height_; }
  int size_bytes() const { return width_ * height_; }
  bool solid() const { return solid_; }  // no index 0 anywhere

  const std::uint8_t* row(int y) const { return &indices_[static_cast<std::size_t>(y) * width_]; }
  RowSpan span(int y) const { return spans_[y]; }

 private:
  int width_, height_;
  bool solid_ = true;
  std::vector<std::uint8_t> indices_;
  std::vector<RowSpan> spans_;
};

}  // namespace scandeck
