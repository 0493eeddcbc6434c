#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace scandeck {

// The columns of a row from its first non-zero index to one past its last; equal if it has none.
struct RowSpan {
  std::int16_t begin = 0, end = 0;
};

// The spans of every row, as two arrays that may be read a vector's length past their ends.
struct RowSpans {
  static constexpr int kPadding = 8;
  const std::int16_t *begins, *ends;
};

// What a painter needs to know of some neighbouring columns, to skip rows that are empty or hidden.
struct Strip {
  static constexpr int kWidth = 16;

  std::int16_t ink_top = 0, ink_bottom = 0;        // the rows outside these are all index 0
  std::int16_t opaque_top = 0, opaque_bottom = 0;  // the longest run of rows with no index 0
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

  // Rows follow one another with no gap.
  const std::uint8_t* row(int y) const { return &indices_[static_cast<std::size_t>(y) * width_]; }
  RowSpan span(int y) const { return {spans(false).begins[y], spans(false).ends[y]}; }
  RowSpans spans(bool bottom_up) const {
    const std::int16_t* begins = spans_.data() + int{bottom_up} * 2 * height_;
    return {begins, begins + height_};
  }

  // The strip from column `x` on, which must be from 1 - Strip::kWidth to width() - 1.
  const Strip& strip(int x, bool bottom_up) const {
    return strips_[x + Strip::kWidth - 1][int{bottom_up}];
  }

 private:
  void measure_strips();

  int width_, height_;
  bool solid_ = true;
  std::vector<std::uint8_t> indices_;
  std::vector<std::int16_t> spans_;  // begins and ends top down, then both bottom up
  std::vector<std::array<Strip, 2>> strips_;
};

}  // namespace scandeck
