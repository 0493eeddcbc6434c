// A finite, orthogonal map in Tiled's JSON format, with at most one tileset.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/formats/map_grid.h"
#include "sim/formats/tiled_objects.h"

namespace scandeck {

struct TiledLayer {
  enum class Encoding { kList, kBase64, kBase64Zlib };

  struct Tiles {
    int width_cells = 0, height_cells = 0;
    std::vector<Gid> gids;  // row by row
    Encoding encoding = Encoding::kList;
    bool operator==(const Tiles&) const = default;
  };
  struct Objects {
    std::vector<TiledObject> objects;
    bool operator==(const Objects&) const = default;
  };
  struct Group {
    std::vector<TiledLayer> layers;
    bool operator==(const Group&) const;
  };
  struct Image {
    bool operator==(const Image&) const = default;
  };
  // Tiled's "type" for each kind of content.
  static constexpr std::string_view kTypeNames[] = {"tilelayer", "objectgroup", "group",
                                                    "imagelayer"};

  std::int64_t id = 0;  // 0 for none, which Tiled replaces when it opens the map
  std::string name;
  TiledPoint offset;  // from its group's
  std::variant<Tiles, Objects, Group, Image> content = Tiles{};
  JsonSource source;

  bool operator==(const TiledLayer&) const = default;
};

inline bool TiledLayer::Group::operator==(const Group& other) const {
  return layers == other.layers;
}

struct TiledTileset {
  std::int64_t first_gid = 1;
  // A tileset in a file of its own has only `file`.
  std::string file, name, image;
  std::optional<std::int64_t> columns, image_width_px, image_height_px;
  JsonSource source;

  bool operator==(const TiledTileset&) const = default;
};

struct TiledMap {
  int tile_size_px = 16;
  int width_cells = 0, height_cells = 0;
  std::optional<TiledTileset> tileset;
  std::vector<TiledLayer> layers;
  JsonSource source;

  std::int64_t first_gid() const { return tileset ? tileset->first_gid : 1; }
  bool operator==(const TiledMap&) const = default;
};

// An object, a property or the smallest layer takes about the memory of this many cells.
inline constexpr int kCellsPerMapPart = 128;

// map.h describes these. The reader also warns of what changes a map's look only in Tiled.
TiledMap read_tiled_map(std::string_view bytes, Allowance& cells, FileProblems& problems);
std::string write_tiled_map(const TiledMap& map);

}  // namespace scandeck
