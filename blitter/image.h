#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace scandeck {

// The columns of a row from its first non-zero index to one past its last; equal if it has none.
struct RowSpan {
  std::int16_t begin = 0, end = 0;
};

// Pieces of rows, all of one width, so that they can be drawn with no branch on their shape.
struct Strips {
  struct Corner {
    std::int16_t x = 0, y = 0;
  };
  std::vector<Corner> corners;    // top down
  std::vector<int> first_of_row;  // places in `corners`, with one more for the end
};

// The stored pixels of a sprite: what takes one entry in the pool. Index 0 is transparent.
class Image {
 public:
  static constexpr int kOpaqueStripWidth = 16;
  static constexpr int kKeyedStripWidth = 8;

  // Copies a rectangle of palette indices whose rows lie `stride` bytes apart.
  Image(int width_px, int height_px, const std::uint8_t* indices, std::size_t stride);

  int width() const { return width_; }
  int height() const { return height_; }
  int size_bytes() const { return width_ * height_; }
  bool solid() const { return solid_; }  // no index 0 anywhere

  const std::uint8_t* row(int y) const { return &indices_[static_cast<std::size_t>(y) * width_]; }
  RowSpan span(int y) const { return spans_[y]; }
  // Of every row, top down or else bottom up.
  const RowSpan* spans(bool bottom_up) const { return spans_.data() + (bottom_up ? height_ : 0); }

  // Together these cover every non-zero index, and they may overlap. An opaque strip has no index
  // 0. A keyed one passes the right edge only if the image is narrower than it.
  const Strips& opaque_strips() const { return opaque_strips_; }
  const Strips& keyed_strips() const { return keyed_strips_; }

 private:
  void cut_into_strips(int y);

  int width_, height_;
  bool solid_ = true;
  std::vector<std::uint8_t> indices_;
  std::vector<RowSpan> spans_;
  Strips opaque_strips_{{}, {0}}, keyed_strips_{{}, {0}};
};

}  // namespace scandeck
