#include "sim/assets/tiled_objects.h"

#include <cmath>

#include "sim/assets/map_file.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

constexpr std::size_t kMaxObjectProperties = 1024;

// A property of a class type holds others, which get names such as "stats.speed".
void add_property(MapObject& object, const std::string& name, const Json& value,
                  std::string_view declared_type) {
  check_name(name, value.line());
  auto& properties = object.properties;
  if (properties.size() == kMaxObjectProperties) {
    refuse(value.line(), "this object is past the limit of " +
                             std::to_string(kMaxObjectProperties) + " properties; remove some");
  }
  switch (value.type()) {
    case Json::Type::kAbsent:
      break;
    case Json::Type::kBoolean:
      properties.emplace_back(name, value.boolean());
      break;
    case Json::Type::kInteger:
      if (declared_type != "float") {
        properties.emplace_back(name, value.integer());
        break;
      }
      [[fallthrough]];
    case Json::Type::kReal:
      properties.emplace_back(name, value.number());
      break;
    case Json::Type::kString:
      properties.emplace_back(name, std::string(value.string()));
      break;
    case Json::Type::kObject:
      for (const Json member : value.items()) {
        add_property(object, name + "." + std::string(member.key()), member, "");
      }
      break;
    case Json::Type::kArray:
      refuse(value.line(), "the property " + in_quotes(name) +
                               " is a list; make it a string, or several properties");
  }
}

void read_properties(MapObject& object, const Json& properties) {
  for (const Json property : properties.items()) {
    if (properties.type() == Json::Type::kObject) {  // before Tiled 1.2
      add_property(object, std::string(property.key()), property, "");
    } else {
      add_property(object, std::string(property["name"].string()), property["value"],
                   property["type"].string_or(""));
    }
  }
}

}  // namespace

int tile_of_gid(std::uint32_t gid, std::int64_t first_gid, int line) {
  const std::int64_t id = gid & kTiledTileBits;
  if (id == 0) return -1;
  if (id < first_gid) {
    refuse(line, "the tile number " + std::to_string(id) + " is below the tileset's firstgid, " +
                     std::to_string(first_gid) + "; export the map again");
  }
  return static_cast<int>(id - first_gid);
}

MapObject read_tiled_object(const Json& json, MapObject::Point offset, std::int64_t first_gid) {
  if (json["template"].present()) {
    refuse(json.line(),
           "this object takes its values from a template file; in Tiled's Preferences tick "
           "\"Detach templates\" and export the map again");
  }
  MapObject object;
  object.name = json["name"].string_or("");
  // Only Tiled 1.9 writes "class".
  object.class_name = json["class"].string_or(json["type"].string_or(""));
  object.x = json["x"].number() + offset.x;
  object.y = json["y"].number() + offset.y;
  if (!std::isfinite(object.x) || !std::isfinite(object.y)) {
    refuse(json.line(), "this object lies too far away; move it onto the map");
  }
  object.width = json["width"].number_or(0);
  object.height = json["height"].number_or(0);
  object.rotation_degrees = json["rotation"].number_or(0);

  object.shape = json["text"].present() ? "text" : "rectangle";
  for (const char* shape : {"ellipse", "point"}) {
    if (json[shape].boolean_or(false)) object.shape = shape;
  }
  for (const char* shape : {"polygon", "polyline"}) {
    const Json points = json[shape];
    if (points.present()) object.shape = shape;
    for (const Json point : points.items()) {
      object.points.push_back({point["x"].number(), point["y"].number()});
    }
  }
  if (const Json gid = json["gid"]; gid.present()) {
    const int tile = tile_of_gid(gid.integer(0, UINT32_MAX), first_gid, gid.line());
    if (tile >= 0) {
      object.shape = "tile";
      object.tile = tile;
    }
  }
  read_properties(object, json["properties"]);
  return object;
}

}  // namespace scandeck
