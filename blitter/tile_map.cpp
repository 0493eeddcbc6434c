#include "blitter/tile_map.h"

#include <algorithm>

namespace scandeck {

Tileset::Tileset(int tile_size_px, const std::uint8_t* sheet, int sheet_width_px,
                 int sheet_height_px)
    : tile_size_(tile_size_px),
      count_((sheet_width_px / tile_size_px) * (sheet_height_px / tile_size_px)) {
  const int columns = sheet_width_px / tile_size_;
  indices_.reserve(static_cast<std::size_t>(count_) * tile_size_ * tile_size_);
  for (int tile = 0; tile < count_; ++tile) {
    const std::uint8_t* row =
        sheet + (tile / columns * sheet_width_px + tile % columns) * tile_size_;
    for (int y = 0; y < tile_size_; ++y, row += sheet_width_px) {
      indices_.insert(indices_.end(), row, row + tile_size_);
    }
    const int pixels = tile_size_ * tile_size_;
    const auto holes = std::count(indices_.end() - pixels, indices_.end(), 0);
    inks_.push_back(holes == 0 ? Ink::kSolid : holes < pixels ? Ink::kWithHoles : Ink::kNone);
  }
}

}  // namespace scandeck
