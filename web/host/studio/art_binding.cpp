#include <emscripten/bind.h>

#include "sim/formats/aseprite.h"
#include "sim/formats/atlas.h"
#include "sim/formats/palette.h"
#include "sim/formats/png.h"
#include "web/host/studio/from_js.h"

namespace scandeck {
namespace {

using emscripten::val;

std::string palette_bytes(const val& colours) {
  return write_palette({.entries = list_from_js(colours, [](const val& colour) {
                          return PaletteEntry{colour.as<Rgb>()};
                        })});
}

std::string png_bytes(const val& image) {
  Png png{.width_px = image["width"].as<int>(),
          .height_px = image["height"].as<int>(),
          .pixels = emscripten::convertJSArrayToNumberVector<std::uint8_t>(image["pixels"]),
          .palette = list_from_js(image["palette"],
                                  [](const val& colour) { return Rgba::from(colour.as<Rgb>()); })};
  png.colour_type = png.palette.empty() ? PngColourType::kRgba : PngColourType::kIndexed;
  if (png.indexed()) png.palette[0].alpha = 0;
  return write_png(png);
}

SheetRect to_rect(const val& rect) {
  return {rect["x"].as<int>(), rect["y"].as<int>(), rect["w"].as<int>(), rect["h"].as<int>()};
}

AtlasEntry to_atlas_entry(const val& from) {
  AtlasEntry entry{.name = from["name"].as<std::string>(),
                   .file = from["file"].as<std::string>(),
                   .frames = member_or(from, "frames", 1)};
  if (!from["rect"].isUndefined()) entry.rect = to_rect(from["rect"]);
  return entry;
}

std::string atlas_bytes(const val& from) {
  Atlas atlas{.entries = list_from_js(from["entries"], to_atlas_entry)};
  atlas.source.head = "# " + from["comment"].as<std::string>();
  return write_atlas(atlas, from["nameColumns"].as<int>());
}

AsepriteFrame to_aseprite_frame(const val& from) {
  return {.name = from["name"].as<std::string>(),
          .frame = {to_rect(from["rect"]), from["width"].as<int>(), from["height"].as<int>(),
                    from["offsetX"].as<int>(), from["offsetY"].as<int>()}};
}

std::string aseprite_bytes(const val& sheet) {
  return write_aseprite_export({.image_path = sheet["image"].as<std::string>(),
                                .frames = list_from_js(sheet["frames"], to_aseprite_frame)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(studio_art) {
  emscripten::function("palette", &write_for_js<palette_bytes>);
  emscripten::function("png", &write_for_js<png_bytes>);
  emscripten::function("atlas", &write_for_js<atlas_bytes>);
  emscripten::function("asepriteExport", &write_for_js<aseprite_bytes>);
}

}  // namespace scandeck
