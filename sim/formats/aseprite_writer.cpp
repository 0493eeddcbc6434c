#include "sim/formats/aseprite.h"
#include "sim/formats/json_value.h"

namespace scandeck {
namespace {

bool write_size(JsonValue& json, std::int64_t width, std::int64_t height) {
  const bool changed = json.set("w", width);
  return json.set("h", height) || changed;
}

bool write_rect(JsonValue& json, const SheetRect& rect) {
  bool changed = json.set("x", rect.x);
  changed |= json.set("y", rect.y);
  return write_size(json, rect.width, rect.height) || changed;
}

JsonValue frame_json(const AsepriteFrame& named, bool name_is_key) {
  JsonValue json(named.source, {});
  const SheetFrame& frame = named.frame;
  const SheetRect& rect = frame.rect;
  const std::int64_t padding = named.padding_px;
  if (!name_is_key) json.set("filename", named.name, "");
  write_rect(json["frame"], {rect.x - padding, rect.y - padding, rect.width + 2 * padding,
                             rect.height + 2 * padding});
  const bool trimmed = rect.width != frame.width_px || rect.height != frame.height_px;
  const auto needs = [&](const char* key, bool differs_from_default) {
    return differs_from_default || !named.source || json.has(key);
  };
  bool resized = false;
  if (needs("spriteSourceSize", padding != 0 || frame.offset_x_px != 0 || frame.offset_y_px != 0)) {
    resized |= write_rect(json["spriteSourceSize"],
                          {frame.offset_x_px, frame.offset_y_px, rect.width, rect.height});
  }
  if (needs("sourceSize", trimmed)) {
    resized |= write_size(json["sourceSize"], frame.width_px, frame.height_px);
  }
  if (resized) json.set("trimmed", trimmed);
  if (needs("duration", frame.duration_ms != kDefaultFrameDurationMs)) {
    json.set("duration", frame.duration_ms);
  }
  return json;
}

JsonValue tag_json(const AsepriteTag& tag) {
  static const JsonValue blank =
      parse_json_value(R"({"name":"","from":0,"to":0,"direction":"forward"})");
  JsonValue json(tag.source, blank);
  json.set("name", tag.name);
  json.set("from", tag.first_frame);
  json.set("to", tag.last_frame);
  json.set("direction", std::string(AsepriteTag::kDirectionNames[static_cast<int>(tag.direction)]),
           "forward");
  return json;
}

}  // namespace

std::string write_aseprite_export(const AsepriteExport& sheet) {
  require_writable(!sheet.frames.empty(), "an Aseprite export has at least one frame");
  JsonValue root(sheet.source, parse_json_value("{\"frames\":[],\n\"meta\":{}}\n"));
  const std::string_view indent = sheet.source ? "" : "\n";
  JsonValue& frames = root["frames"];
  frames.resize(sheet.frames.size(), indent);
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
    frames.at(i) = frame_json(sheet.frames[i], frames.is_object());
    if (frames.is_object()) frames.set_key_at(i, sheet.frames[i].name);
  }

  JsonValue& meta = root["meta"];
  meta.set("image", sheet.image_path);
  if (sheet.image_width_px != 0) {
    write_size(meta["size"], sheet.image_width_px, sheet.image_height_px);
  } else if (meta.has("size")) {
    meta.erase("size");
  }
  meta.set_list("frameTags", sheet.tags, tag_json, indent);
  return write_json(root);
}

}  // namespace scandeck
