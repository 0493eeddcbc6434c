// A map in Tiled's JSON format.
#include <algorithm>

#include "sim/assets/inflate_allowance.h"
#include "sim/assets/json.h"
#include "sim/assets/map_file.h"
#include "sim/assets/png.h"
#include "sim/assets/text.h"
#include "sim/assets/tiled_objects.h"

namespace scandeck {
namespace {

// An object, a property or the smallest layer takes about the memory of this many cells.
constexpr int kCellsPerPart = 128;

constexpr std::string_view kLayerFormatAdvice =
    "; in Map > Map Properties set Tile Layer Format to CSV or Base64 (zlib compressed), and "
    "export the map again";

std::optional<std::string> decode_base64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \n") + 1)) {
    if (letter == ' ' || letter == '\n') continue;
    const std::size_t digit = kDigits.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | digit;
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes += static_cast<char>(bits >> bit_count);
  }
  return bytes;
}

// A layer's numbers, flips included.
std::vector<std::uint32_t> read_gids(const Json& layer, std::size_t count) {
  const Json data = layer["data"];
  const auto refuse_data = [&] {
    refuse(data.line(), "this layer's data is damaged, or is not the " + std::to_string(count) +
                            " cells that its size calls for; export the map again");
  };
  std::vector<std::uint32_t> gids;
  if (data.type() != Json::Type::kString) {
    if (data.items().count() != count) refuse_data();
    gids.reserve(count);
    for (const Json gid : data.items()) gids.push_back(gid.integer(0, UINT32_MAX));
    return gids;
  }
  const std::string_view compression = layer["compression"].string_or("");
  if (!compression.empty() && compression != "zlib") {
    refuse(data.line(), "this layer is compressed with " + in_quotes(compression) +
                            std::string(kLayerFormatAdvice));
  }
  std::optional<std::string> bytes = decode_base64(data.string());
  if (bytes && !compression.empty()) {
    bytes = inflate_zlib(*bytes, count * 4);
    if (InflateAllowance::exceeded()) refuse(data.line(), InflateAllowance::kRefusal);
  }
  if (!bytes || bytes->size() != count * 4) refuse_data();
  gids.resize(count);
  for (std::size_t i = 0; i < count * 4; ++i) {
    gids[i / 4] |= std::uint32_t{static_cast<std::uint8_t>((*bytes)[i])} << (i % 4 * 8);
  }
  return gids;
}

class TiledReader {
 public:
  TiledReader(Allowance& cells, FileProblems& problems) : cells_(cells), problems_(problems) {}

  MapFile read(const Json& root) {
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

    const MapLayer empty = start_layer(root);
    read_layers(root, {});
    if (map_.layers.empty() && !problems_.failed()) {  // bg.objects still needs a map
      map_.needs_tiles = false;
      const std::size_t count = take_cells(empty);
      map_.layers.emplace_back(empty).cells.resize(count);
    }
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
    for (const Json tileset : tilesets.items()) {
      first_gid_ = tileset["firstgid"].integer(1, kTiledTileBits);
      map_.tileset_line = tileset.line();
      if (!tileset["source"].present()) read_embedded_tileset(tileset);
    }
  }

  void read_embedded_tileset(const Json& tileset) {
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
      map_.tileset_columns = columns.integer(0);
    } else if (const Json width = tileset["imagewidth"]; width.present()) {
      map_.tileset_columns = width.integer(0) / size;
    }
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

  // Of the map or of a group of layers.
  void read_layers(const Json& parent, MapObject::Point parent_offset) {
    for (const Json layer : parent["layers"].items()) {
      if (cells_.exceeded()) return;
      problems_.attempt([&] {
        const MapObject::Point offset{parent_offset.x + layer["offsetx"].number_or(0),
                                      parent_offset.y + layer["offsety"].number_or(0)};
        const std::string_view type = layer["type"].string();
        if (type == "objectgroup") return read_objects(layer, offset);
        if (type == "imagelayer") {
          return problems_.warn(layer.line(), "an image layer is not loaded; use tiles or sprites");
        }
        if (type != "tilelayer" && type != "group") {
          refuse(layer.line(), in_quotes(type) + " is no type of layer; export the map again");
        }
        warn_unused(layer["tintcolor"]);
        if (layer["opacity"].number_or(1) != 1) warn_unused(layer["opacity"]);
        if (type == "group") return read_layers(layer, offset);
        if (offset.x != 0 || offset.y != 0) {
          problems_.warn(layer.line(),
                         "the console does not apply this layer's offset; set it to 0, and scroll "
                         "the layer with bg.show");
        }
        read_tile_layer(layer);
      });
    }
  }

  void read_objects(const Json& layer, MapObject::Point offset) {
    for (const Json object : layer["objects"].items()) {
      if (cells_.exceeded()) return;
      problems_.attempt([&] {
        MapObject read = read_tiled_object(object, offset, first_gid_);
        cells_.take(kCellsPerPart * (1 + std::ssize(read.properties)), object.line());
        map_.objects.push_back(std::move(read));
      });
    }
  }

  static MapLayer start_layer(const Json& json) {
    const std::int64_t width = json["width"].integer(1);
    const std::int64_t height = json["height"].integer(1);
    check_map_size(width, height, json["width"].line());
    return {.line = json.line(),
            .width_cells = static_cast<int>(width),
            .height_cells = static_cast<int>(height)};
  }

  std::size_t take_cells(const MapLayer& layer) {
    const int count = layer.width_cells * layer.height_cells;
    cells_.take(std::max(count, kCellsPerPart), layer.line);
    return count;
  }

  void read_tile_layer(const Json& json) {
    MapLayer layer = start_layer(json);
    layer.name = json["name"].string_or("");
    check_name(layer.name, layer.line);
    layer.cells = read_gids(json, take_cells(layer));
    for (Cell& cell : layer.cells) {
      const int tile = tile_of_gid(cell, first_gid_, layer.line);
      cell = tile < 0 ? kEmptyCell : make_cell(tile, cell & kCellFlips);
    }
    map_.layers.push_back(std::move(layer));
  }

  Allowance& cells_;
  FileProblems& problems_;
  MapFile map_;
  std::int64_t first_gid_ = 1;
};

}  // namespace

MapFile parse_tiled_map(std::string_view text, Allowance& cells, FileProblems& problems) {
  const JsonDocument document(text);
  return TiledReader(cells, problems).read(document.root());
}

}  // namespace scandeck
