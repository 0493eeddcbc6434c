// Readers that fail the test on any error, and the files that the tests read.
#pragma once

#include <string>
#include <vector>

#include "tests/sim/formats/round_trip.h"

namespace scandeck {

PaletteFile palette_from(std::string_view bytes);
CsvMap csv_from(std::string_view bytes);
TiledMap tiled_from(std::string_view bytes);
AsepriteExport aseprite_from(std::string_view bytes);
GameInfo game_info_from(std::string_view bytes);

// `text` with its one `from` changed.
std::string with_change(std::string text, std::string_view from, std::string_view to);

struct DiskFile {
  std::string path, name, bytes;
};
// All under the folder, sorted.
std::vector<DiskFile> files_under(const std::string& folder);

}  // namespace scandeck
