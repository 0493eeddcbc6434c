#include "blitter/tile_map.h"

#include <string_view>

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
  }
  find_traits();
}

void Tileset::find_traits() {
  const std::size_t pixels = tile_size_ * tile_size_;
  const auto bytes_of = [&](int number) {
    return std::string_view(reinterpret_cast<const char*>(tile(number)), pixels);
  };
  // A hash collision only leaves a duplicate tile undetected.
  std::vector<int> latest_by_hash(4 * count_);
  traits_.resize(count_ + 1, {kEmptyCell, Ink::kNone});
  for (int number = 0; number < count_; ++number) {
    const std::string_view bytes = bytes_of(number);
    int& canonical = latest_by_hash[std::hash<std::string_view>()(bytes) % latest_by_hash.size()];
    if (bytes_of(canonical) != bytes) canonical = number;
    const bool blank = bytes.find_first_not_of('\0') == bytes.npos;
    const bool solid = bytes.find('\0') == bytes.npos;
    traits_[number + 1] = {make_cell(canonical), blank   ? Ink::kNone
                                                 : solid ? Ink::kSolid
                                                         : Ink::kWithHoles};
  }
}

}  // namespace scandeck
