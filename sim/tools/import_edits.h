// Additions to an author's files. All else in them stays byte for byte, and new lines end as the
// file's first does.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sim/assets/palette.h"

namespace scandeck {

// Adds lines, each ending in LF, after the last that is not blank.
std::string append_lines(std::string_view bytes, std::string_view lines);

// Puts `text` in place of `part`, which points into `bytes`.
std::string replace_part(std::string_view bytes, std::string_view part, std::string_view text);

// Takes a palette that parsed without errors and has room for `added`.
std::string append_colours(std::string_view bytes, const PaletteFile& palette,
                           std::span<const Rgb> added);

}  // namespace scandeck
