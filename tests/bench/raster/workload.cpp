#include "tests/bench/raster/workload.h"

namespace scandeck {

void Workload::capture(const Scene& scene) {
  Frame& frame = *frames.emplace_back(std::make_unique<Frame>(Frame{scene, *scene.colours}));
  frame.scene.colours = &frame.colours;
  frame.scene.background.clear();
  for (BackgroundSplit split : scene.background.splits()) {
    if (split.view.pages != nullptr) {
      const TileMap& map = *split.view.map;
      auto& [cells, pages] = frame.edited[&map];
      for (int at = std::ssize(cells); at < std::ssize(map.cells); ++at) {
        cells.push_back(split.view.cell(at % map.width_cells, at / map.width_cells));
      }
      while (pages.size() * MapView::kPageCells < cells.size()) {
        pages.push_back(&cells[pages.size() * MapView::kPageCells]);
      }
      split.view.pages = pages.data();
    }
    frame.scene.background.show(split.view, split.scroll_x_px, split.scroll_y_px, split.first_line);
  }
}

}  // namespace scandeck
