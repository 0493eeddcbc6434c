// Reads a file and writes it again, for the tests and the game fuzzer.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/aseprite.h"
#include "sim/formats/atlas.h"
#include "sim/formats/file_name.h"
#include "sim/formats/game_info.h"
#include "sim/formats/json_value.h"
#include "sim/formats/map.h"
#include "sim/formats/mod.h"
#include "sim/formats/palette.h"
#include "sim/formats/png.h"
#include "sim/formats/wav.h"

namespace scandeck {

// So that the writer has to put every level together again.
inline void unpack_all(JsonValue& value) {
  if (!value.is_container()) return;
  for (std::size_t i = 0; i < value.size(); ++i) unpack_all(value.at(i));
}

struct Rewrite {
  std::string format, bytes;
};

// One for each format that fits the file's name and reads it without an error.
inline std::vector<Rewrite> rewrites_of(std::string_view name, std::string_view bytes) {
  std::vector<Rewrite> rewrites;
  const std::string extension = fold_case(extension_of(name));
  const auto attempt = [&](const char* format, std::string_view extensions, const auto& read,
                           const auto& write) {
    if (extension.empty() || extensions.find(extension + " ") == std::string_view::npos) return;
    if (const auto document = read_if_valid(read)) rewrites.push_back({format, write(*document)});
  };
  using Errors = FileProblems&;
  attempt(
      "png", ".png ",
      [&](Errors errors) {
        Png png = read_png(bytes);
        if (!png.error.empty()) errors.error(0, png.error);
        return png;
      },
      write_png);
  attempt(
      "palette", ".pal .gpl .hex .act ", [&](Errors errors) { return read_palette(bytes, errors); },
      write_palette);
  attempt(
      "atlas", ".atlas ", [&](Errors) { return read_atlas(bytes); },
      [](const Atlas& atlas) { return write_atlas(atlas); });
  attempt(
      "map", ".map .csv .tmj .json ", [&](Errors errors) { return read_map(bytes, errors); },
      write_map);
  attempt(
      "aseprite", ".json ", [&](Errors errors) { return read_aseprite_export(bytes, errors); },
      write_aseprite_export);
  attempt(
      "game.json", name == "game.json" ? ".json " : "",
      [&](Errors errors) { return read_game_info(bytes, errors); }, write_game_info);
  attempt(
      "json", ".json .map .tmj .tsj ", [&](Errors) { return parse_json_value(bytes); },
      [](JsonValue root) {
        unpack_all(root);
        return write_json(root);
      });
  attempt("wav", ".wav ", [&](Errors) { return read_wav(bytes); }, write_wav);
  attempt("mod", ".mod ", [&](Errors) { return read_mod(bytes); }, write_mod);
  return rewrites;
}

}  // namespace scandeck
