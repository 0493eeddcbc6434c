// A .pal file in any of the forms that tools save under that name, told by its content.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "blitter/colours.h"
#include "sim/assets/problems.h"

namespace scandeck {

enum class PaletteFormat { kJasc, kGimp, kHex, kRiff, kRaw, kAct };

// RIFF PAL: "RIFF", a size, "PAL ", "data", a size, a version, a count, then 4 bytes a colour.
inline constexpr std::size_t kRiffPaletteHeaderBytes = 24;
// Raw: 256 colours of 3 bytes. ACT adds a count and a transparent index, of 2 bytes each.
inline constexpr std::size_t kRawPaletteBytes = 768, kActPaletteBytes = 772;

std::optional<PaletteFormat> palette_format_of(std::string_view bytes);
constexpr bool is_binary(PaletteFormat format) { return format >= PaletteFormat::kRiff; }

struct PaletteFile {
  PaletteFormat format = PaletteFormat::kJasc;
  bool has_alpha_column = false;  // which the console does not use
  std::vector<Rgb> colours;       // 1 to 256; after an error, those that could be read
};

PaletteFile parse_palette(std::string_view bytes, FileProblems& problems);

// For a look at one file. `errors` gets what is wrong with it.
PaletteFile parse_palette(std::string_view file, std::string_view bytes,
                          std::vector<Diagnostic>& errors);

// Such as "ff8000".
std::string hex_of(Rgb colour);

}  // namespace scandeck
