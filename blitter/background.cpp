#include "blitter/background.h"

namespace scandeck {
namespace {

int wrap(Coordinate value, int period) {
  const int rest = static_cast<int>(value % period);
  return rest < 0 ? rest + period : rest;
}

}  // namespace

void Background::show(MapView view, Coordinate scroll_x_px, Coordinate scroll_y_px,
                      Coordinate first_line) {
  if (first_line >= kScreenHeight) return;
  BackgroundSplit split{static_cast<int>(std::max<Coordinate>(first_line, 0)), view};
  if (view.map != nullptr) {
    const int tile_size = view.map->tiles->tile_size();
    split.scroll_x_px = wrap(scroll_x_px, view.map->width_cells * tile_size);
    split.scroll_y_px = wrap(scroll_y_px, view.map->height_cells * tile_size);
  }
  while (count_ > 0 && splits_[count_ - 1].first_line >= split.first_line) --count_;
  splits_[count_++] = split;
}

}  // namespace scandeck
