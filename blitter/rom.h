#pragma once

#include <vector>

#include "blitter/colours.h"
#include "blitter/image.h"
#include "blitter/tile_map.h"

namespace scandeck {

// What a sprite id names. A trimmed frame is larger than its image, which sits at the offset.
struct Sprite {
  int image = 0;
  int group = 0;
  int width_px = 0, height_px = 0;
  int offset_x_px = 0, offset_y_px = 0;
};

// A game's graphics as they lie in flash. Nothing here changes once loaded.
struct Rom {
  std::vector<Image> images;    // in the order of the lowest id that names each
  std::vector<Sprite> sprites;  // by id, from 0
  std::vector<TileMap> maps;    // by id, from 0
  // Each group's own palette by group number, then every variant, completed from its group's.
  std::vector<Palette> palettes;
  int group_count = 0;
};

}  // namespace scandeck
