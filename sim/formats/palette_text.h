// The text forms of palette.h: JASC, GIMP and rrggbb lines.
#pragma once

#include "sim/formats/palette.h"

namespace scandeck {

// `palette` has its format already.
void read_text_palette(std::string_view bytes, PaletteFile& palette, FileProblems& problems);
std::string write_text_palette(const PaletteFile& palette);

}  // namespace scandeck
