#include "web/window/logic/damage.h"

#include <utility>

namespace scandeck {
namespace {

constexpr std::uint64_t kEmptyTile = 1;
// Each rectangle is a pass over all the shapes.
constexpr std::size_t kMaxRectangles = 16;

}  // namespace

void Damage::reset(int width_px, int height_px) {
  columns_ = (width_px + kTilePx - 1) / kTilePx;
  rows_ = (height_px + kTilePx - 1) / kTilePx;
  tiles_.assign(static_cast<std::size_t>(columns_) * rows_, kEmptyTile);
  last_tiles_.assign(tiles_.size(), ~kEmptyTile);
}

void Damage::add(Area bounds, std::uint64_t hash) {
  const auto tile_of = [](float px) { return static_cast<int>(std::max(0.F, px)) / kTilePx; };
  const int left = tile_of(bounds.x), right = std::min(columns_ - 1, tile_of(bounds.right()));
  const int bottom = std::min(rows_ - 1, tile_of(bounds.bottom()));
  for (int row = tile_of(bounds.y); row <= bottom; ++row) {
    for (int i = row * columns_ + left; i <= row * columns_ + right; ++i) {
      tiles_[i] = mix_hash(tiles_[i], hash);
    }
  }
}

std::vector<Area> Damage::end_frame() {
  constexpr float kTile = kTilePx;
  const auto changed = [&](int row, int column) {
    return tiles_[row * columns_ + column] != last_tiles_[row * columns_ + column];
  };
  std::vector<Area> areas;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int first = column;
      while (column < columns_ && changed(row, column)) ++column;
      if (column == first) continue;
      const Area run = {first * kTile, row * kTile, (column - first) * kTile, kTile};
      const auto above = std::ranges::find_if(areas, [&](Area area) {
        return area.x == run.x && area.width == run.width && area.bottom() == run.y;
      });
      if (above == areas.end()) {
        areas.push_back(run);
      } else {
        above->height += kTile;
      }
    }
  }
  std::swap(tiles_, last_tiles_);
  std::ranges::fill(tiles_, kEmptyTile);
  if (areas.size() > kMaxRectangles) return {{0, 0, columns_ * kTile, rows_ * kTile}};
  return areas;
}

}  // namespace scandeck
