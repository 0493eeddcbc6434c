#include "sim/assets/flat_map.h"

#include <algorithm>
#include <utility>

namespace scandeck {
namespace {

static_assert(kCellFlips == kGidFlipBits && make_cell(0) == 1 && kEmptyCell == 0,
              "a cell is a gid of a tileset whose first gid is 1");

FlatMap flatten_csv(CsvMap& csv) {
  FlatMap map{.tile_size_px = csv.tile_size_px};
  MapLayer& layer = map.layers.emplace_back(MapLayer{.width_cells = csv.width_cells,
                                                     .height_cells = csv.height_cells,
                                                     .cells = std::move(csv.cells)});
  layer.row_lines.reserve(csv.source.rows.size());
  for (const CsvMap::Source::Line& row : csv.source.rows) layer.row_lines.push_back(row.number);
  return map;
}

MapObject to_map_object(TiledObject& from, TiledPoint offset, std::int64_t first_gid) {
  const TiledPoint position = from.position + offset;
  MapObject object{.name = std::move(from.name),
                   .class_name = std::move(from.class_name),
                   .shape = std::string(TiledObject::kShapeNames[static_cast<int>(from.shape)]),
                   .x = position.x,
                   .y = position.y,
                   .width = from.width,
                   .height = from.height,
                   .rotation_degrees = from.rotation_degrees,
                   .properties = std::move(from.properties)};
  object.points.reserve(from.points.size());
  for (const auto [x, y] : std::exchange(from.points, {})) object.points.push_back({x, y});
  if (const int tile = tile_of_gid(from.gid, first_gid, 0); tile >= 0) {
    object.shape = "tile";
    object.tile = tile;
  }
  return object;
}

void add_tiled_layers(std::vector<TiledLayer>& layers, TiledPoint group_offset,
                      std::int64_t first_gid, FlatMap& map) {
  for (TiledLayer& layer : layers) {
    const TiledPoint offset = group_offset + layer.offset;
    if (auto* const tiles = std::get_if<TiledLayer::Tiles>(&layer.content)) {
      for (Gid& gid : tiles->gids) {
        const int tile = tile_of_gid(gid, first_gid, 0);
        gid = tile < 0 ? kEmptyCell : make_cell(tile, gid & kCellFlips);
      }
      map.layers.push_back({std::move(layer.name), layer.source.line(), tiles->width_cells,
                            tiles->height_cells, std::move(tiles->gids)});
    } else if (auto* const list = std::get_if<TiledLayer::Objects>(&layer.content)) {
      for (TiledObject& object : list->objects) {
        map.objects.push_back(to_map_object(object, offset, first_gid));
      }
    } else if (auto* const group = std::get_if<TiledLayer::Group>(&layer.content)) {
      add_tiled_layers(group->layers, offset, first_gid, map);
    }
  }
}

FlatMap flatten_tiled(TiledMap& tiled, Allowance& cells) {
  FlatMap map{.tile_size_px = tiled.tile_size_px};
  if (const std::optional<TiledTileset>& tileset = tiled.tileset) {
    map.tileset_line = tileset->source.line();
    map.tileset_columns = tileset->columns;
    if (!tileset->columns && tileset->image_width_px) {
      map.tileset_columns = *tileset->image_width_px / tiled.tile_size_px;
    }
  }
  add_tiled_layers(tiled.layers, {}, tiled.first_gid(), map);
  if (map.layers.empty()) {  // bg.objects still needs a map
    const int count = tiled.width_cells * tiled.height_cells;
    cells.take(std::max(count, kCellsPerMapPart), tiled.source.line());
    map.needs_tiles = false;
    map.layers.push_back(
        {"", tiled.source.line(), tiled.width_cells, tiled.height_cells, std::vector<Cell>(count)});
  }
  return map;
}

}  // namespace

FlatMap flatten(MapDocument document, Allowance& cells) {
  CsvMap* const csv = std::get_if<CsvMap>(&document);
  return csv != nullptr ? flatten_csv(*csv) : flatten_tiled(std::get<TiledMap>(document), cells);
}

}  // namespace scandeck
