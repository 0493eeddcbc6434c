// A .map file as read, before it meets its tiles.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "blitter/tile_map.h"
#include "lua-api/names.h"
#include "sim/assets/loading.h"

namespace scandeck {

// The bits of a number in a Tiled file that name the tile. The one above them is for hexagons.
inline constexpr std::uint32_t kTiledTileBits = 0x0FFF'FFFF;

struct MapLayer {
  std::string name;
  int line = 0;
  int width_cells = 0, height_cells = 0;
  std::vector<Cell> cells;
  std::vector<int> row_lines;  // in a CSV, each row's line
};

struct MapFile {
  int tile_size_px = 16;
  // The columns of tiles that the map was drawn with, where the file says so.
  std::optional<std::int64_t> tileset_columns;
  int tileset_line = 0;
  bool needs_tiles = true;  // not if it has only objects
  std::vector<MapLayer> layers;
  std::vector<MapObject> objects;
};

// Both note bad rows or layers in `problems`, and refuse a file that cannot be read at all.
MapFile parse_csv_map(std::string_view text, Allowance& cells, FileProblems& problems);
MapFile parse_tiled_map(std::string_view text, Allowance& cells, FileProblems& problems);

// Each refuses what the console cannot hold.
int checked_tile_size(std::int64_t width_px, std::int64_t height_px, int line);
void check_map_size(std::int64_t width_cells, std::int64_t height_cells, int line);

}  // namespace scandeck
