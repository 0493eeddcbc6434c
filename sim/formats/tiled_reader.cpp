#include <algorithm>

#include "sim/formats/text.h"
#include "sim/formats/tiled_cells.h"
#include "sim/formats/tiled_map.h"

namespace scandeck {
namespace {

// For a name that nothing depends on, so that a bad one is no error.
std::string string_or_empty(const Json& json) { return json.as<std::string>().value_or(""); }

class TiledReader {
 public:
  TiledReader(Allowance& cells, FileProblems& problems) : cells_(cells), problems_(problems) {}

  TiledMap read(const Json& root) {
    if (!root["layers"].present()) {
      refuse(root.line(),
             "this JSON is not a Tiled map, which has \"layers\"; in Tiled choose File > Export As "
             "and JSON map files");
    }
    problems_.attempt([&] { check_kind(root); });
    const bool layers_are_readable = !problems_.failed();
    problems_.attempt([&] {
      const Json width = root["tilewidth"];
      map_.tile_size_px =
          checked_tile_size(width.integer(), root["tileheight"].integer(), width.line());
      read_tilesets(root["tilesets"]);
    });
    if (!layers_are_readable) refuse_quietly();

    const TiledLayer::Tiles size = read_size(root);
    map_.width_cells = size.width_cells;
    map_.height_cells = size.height_cells;
    map_.layers = read_layers(root, {});
    map_.source = JsonSource(root);
    return std::move(map_);
  }

 private:
  static void check_kind(const Json& root) {
    if (const Json kind = root["orientation"]; kind.string_or("orthogonal") != "orthogonal") {
      refuse(kind.line(), "this map is " + in_quotes(kind.string()) +
                              ", and the console's tiles lie on a square grid; export an "
                              "orthogonal map, and draw any other kind with sprites");
    }
    if (const Json infinite = root["infinite"]; infinite.boolean_or(false)) {
      refuse(infinite.line(),
             "this map is infinite; untick Infinite in Map > Map Properties and export it again");
    }
  }

  void read_tilesets(const Json& tilesets) {
    if (const std::size_t count = tilesets.items().count(); count > 1) {
      refuse(tilesets.line(), "this map has " + std::to_string(count) +
                                  " tilesets, and a map takes one; join them into one image, or "
                                  "remove the unused ones, and export it again");
    }
    for (const Json json : tilesets.items()) {
      map_.tileset = TiledTileset{.first_gid = json["firstgid"].integer(1, kGidTileBits),
                                  .file = string_or_empty(json["source"]),
                                  .source = JsonSource(json)};
      if (!json["source"].present()) read_embedded_tileset(json, *map_.tileset);
    }
  }

  void read_embedded_tileset(const Json& tileset, TiledTileset& read) {
    const int line = tileset.line();
    if (!tileset["image"].present()) {
      refuse(line, "this tileset is a collection of images; base it on one tileset image");
    }
    for (const char* gap : {"margin", "spacing"}) {
      if (tileset[gap].number_or(0) == 0) continue;
      refuse(tileset[gap].line(), std::string("this tileset has a ") + gap +
                                      "; pack its tiles edge to edge, with margin and spacing 0, "
                                      "and export the map again");
    }
    const int size = map_.tile_size_px;
    if (tileset["tilewidth"].number_or(size) != size ||
        tileset["tileheight"].number_or(size) != size) {
      refuse(line, "this tileset's tiles are not the map's " + size_text(size, size) +
                       " pixels; give both the same tile size");
    }
    if (const Json columns = tileset["columns"]; columns.present()) {
      read.columns = columns.integer(0);
    }
    const Json width = tileset["imagewidth"];
    read.image_width_px =
        !read.columns && width.present() ? width.integer(0) : width.as<std::int64_t>();
    read.image_height_px = tileset["imageheight"].as<std::int64_t>();
    read.name = string_or_empty(tileset["name"]);
    read.image = string_or_empty(tileset["image"]);
    for (const char* effect : {"tileoffset", "transparentcolor"}) warn_unused(tileset[effect]);
    for (const Json tile : tileset["tiles"].items()) {
      if (const Json animation = tile["animation"]; animation.present()) {
        warn_unused(animation);
        break;
      }
    }
  }

  void warn_unused(const Json& effect) {
    if (!effect.present()) return;
    problems_.warn(effect.line(), "the console does not apply " + in_quotes(effect.key()) +
                                      ", so the map will not look as it does in Tiled; remove it");
  }

  // `parent` is the map or a group, and `offset` the sum of its and its groups' offsets.
  std::vector<TiledLayer> read_layers(const Json& parent, TiledPoint offset) {
    const Json::Items list = parent["layers"].items();
    // Empty layers count against no limit, and a growing vector would double their memory.
    std::size_t count = 0;
    for (const Json json : list) {
      count += json.type() == Json::Type::kObject && json["type"].type() == Json::Type::kString;
    }
    std::vector<TiledLayer> layers;
    layers.reserve(count);
    for (const Json json : list) {
      if (cells_.exceeded()) break;
      problems_.attempt([&] { layers.push_back(read_layer(json, offset)); });
    }
    return layers;
  }

  TiledLayer read_layer(const Json& json, TiledPoint parent_offset) {
    TiledLayer layer{.offset = {json["offsetx"].number_or(0), json["offsety"].number_or(0)},
                     .source = JsonSource(json)};
    layer.id = tiled_id_of(json);
    layer.name = string_or_empty(json["name"]);
    const TiledPoint offset = parent_offset + layer.offset;
    const std::string_view type = json["type"].string();
    if (type == "objectgroup") {
      layer.content = read_objects(json, offset);
    } else if (type == "imagelayer") {
      problems_.warn(json.line(), "an image layer is not loaded; use tiles or sprites");
      layer.content = TiledLayer::Image{};
    } else if (type == "group") {
      warn_of_blending(json);
      layer.content = TiledLayer::Group{read_layers(json, offset)};
    } else if (type == "tilelayer") {
      warn_of_blending(json);
      layer.content = read_tiles(json, offset);
    } else {
      refuse(json.line(), in_quotes(type) + " is no type of layer; export the map again");
    }
    return layer;
  }

  void warn_of_blending(const Json& layer) {
    warn_unused(layer["tintcolor"]);
    if (layer["opacity"].number_or(1) != 1) warn_unused(layer["opacity"]);
  }

  TiledLayer::Objects read_objects(const Json& layer, TiledPoint offset) {
    TiledLayer::Objects list;
    for (const Json json : layer["objects"].items()) {
      if (cells_.exceeded()) break;
      problems_.attempt([&] {
        TiledObject object = read_tiled_object(json, offset, map_.first_gid());
        cells_.take(kCellsPerMapPart * (1 + std::ssize(object.properties)), json.line());
        list.objects.push_back(std::move(object));
      });
    }
    return list;
  }

  static TiledLayer::Tiles read_size(const Json& json) {
    const std::int64_t width = json["width"].integer(1);
    const std::int64_t height = json["height"].integer(1);
    check_map_size(width, height, json["width"].line());
    return {static_cast<int>(width), static_cast<int>(height)};
  }

  TiledLayer::Tiles read_tiles(const Json& json, TiledPoint offset) {
    const int line = json.line();
    if (offset != TiledPoint{}) {
      problems_.warn(line,
                     "the console does not apply this layer's offset; set it to 0, and scroll "
                     "the layer with bg.show");
    }
    TiledLayer::Tiles tiles = read_size(json);
    check_name(json["name"].string_or(""), line);
    cells_.take(std::max(tiles.width_cells * tiles.height_cells, kCellsPerMapPart), line);
    read_tiled_cells(json, tiles);
    if (const std::int64_t first_gid = map_.first_gid(); first_gid > 1) {
      for (const Gid gid : tiles.gids) tile_of_gid(gid, first_gid, line);
    }
    return tiles;
  }

  Allowance& cells_;
  FileProblems& problems_;
  TiledMap map_;
};

}  // namespace

TiledMap read_tiled_map(std::string_view bytes, Allowance& cells, FileProblems& problems) {
  const auto document = read_json(bytes);
  return TiledReader(cells, problems).read(document->root());
}

}  // namespace scandeck
