#include "sim/assets/palette.h"

#include <algorithm>

#include "sim/assets/limits.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

constexpr std::string_view kSaveAsJasc = "save it as a JASC .pal, as Aseprite does";

bool is_plain_text(std::string_view bytes) {
  const auto is_control = [](unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
  };
  return std::ranges::none_of(bytes, is_control) && is_utf8(bytes);
}

// A raw palette may begin with the same two bytes as UTF-16, but does not go on like it.
bool is_utf16_text(std::string_view bytes) {
  return has_utf16_mark(bytes) &&
         static_cast<std::size_t>(std::ranges::count(bytes, '\0')) == bytes.size() / 2 - 1 &&
         bytes.find(std::string_view("\0\0", 2)) == std::string_view::npos;
}

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<std::uint8_t>(bytes[at]);
}

std::vector<Rgb> read_packed(std::string_view bytes, std::size_t count, std::size_t stride) {
  if (count < 1 || count > kMaxPaletteColours || count * stride > bytes.size()) {
    refuse(0, "this palette claims " + std::to_string(count) + " colours and has room for " +
                  std::to_string(bytes.size() / stride) + "; it must hold 1 to 256");
  }
  std::vector<Rgb> colours;
  for (std::size_t at = 0; at < count * stride; at += stride) {
    colours.push_back(byte_at(bytes, at) << 16 | byte_at(bytes, at + 1) << 8 |
                      byte_at(bytes, at + 2));
  }
  return colours;
}

std::vector<Rgb> read_riff(std::string_view bytes) {
  if (bytes.size() < kRiffPaletteHeaderBytes || bytes.substr(8, 8) != "PAL data") {
    refuse(0, "this RIFF file is not a plain palette; " + std::string(kSaveAsJasc));
  }
  const std::size_t count = byte_at(bytes, 22) | byte_at(bytes, 23) << 8;
  return read_packed(bytes.substr(kRiffPaletteHeaderBytes), count, 4);
}

std::vector<Rgb> read_raw(std::string_view bytes) {
  const std::size_t count = bytes.size() == kActPaletteBytes
                                ? byte_at(bytes, 768) << 8 | byte_at(bytes, 769)
                                : kMaxPaletteColours;
  std::vector<Rgb> colours = read_packed(bytes, count, 3);
  if (std::ranges::none_of(colours, [](Rgb colour) { return (colour & 0xC0C0C0) != 0; })) {
    refuse(0,
           "this raw palette has no value above 63, so it may be 6-bit VGA, which would come out "
           "four times too dark; scale its values to 0-255, or " +
               std::string(kSaveAsJasc));
  }
  return colours;
}

Rgb read_hex_line(const LineReader& line) {
  const std::string_view digits = line.text().substr(line.text().starts_with('#') ? 1 : 0);
  const auto colour = parse_integer(digits, 16);
  if (!colour || digits.size() != 6 || digits.starts_with('-')) {
    refuse(line.number(), in_quotes(line.text()) +
                              " is not a colour; write one rrggbb a line, or begin the file with "
                              "\"JASC-PAL\" or \"GIMP Palette\"");
  }
  return static_cast<Rgb>(*colour);
}

Rgb read_decimal_line(const LineReader& line, PaletteFile& palette) {
  std::string_view rest = line.text();
  const auto take_channel = [&] {
    const auto value = parse_integer(take_word(rest));
    if (!value || *value < 0 || *value > 255) {
      refuse(line.number(), in_quotes(line.text()) +
                                " is not a colour; write red, green and blue, each from 0 to 255, "
                                "with spaces between");
    }
    return static_cast<Rgb>(*value);
  };
  Rgb colour = 0;
  for (int channel = 0; channel < 3; ++channel) colour = colour << 8 | take_channel();
  // In GIMP's form the rest is an alpha or a name, and neither matters.
  if (palette.format == PaletteFormat::kJasc && !rest.empty()) {
    take_channel();
    palette.has_alpha_column = true;
    if (!rest.empty()) refuse(line.number(), "this line has over four values; write one colour");
  }
  return colour;
}

bool skip_gimp_header_line(std::string_view line, PaletteFile& palette) {
  if (line.starts_with("Channels:")) {
    palette.has_alpha_column = line.ends_with("RGBA");
    return true;
  }
  return line.starts_with('#') || line.starts_with("Name:") || line.starts_with("Columns:");
}

// Leaves the reader on the count's line.
std::int64_t read_jasc_count(LineReader& lines) {
  if (!lines.next() || lines.text() != "0100") {
    refuse(lines.number(), "the line after JASC-PAL must be the version, 0100");
  }
  const auto count = lines.next() ? parse_integer(lines.text()) : std::nullopt;
  if (!count) refuse(lines.number(), "the line after 0100 must be the number of colours");
  return *count;
}

void read_text(std::string_view bytes, PaletteFile& palette, FileProblems& problems) {
  const std::string text = normalise_text(bytes);
  LineReader lines(text);
  if (palette.format != PaletteFormat::kHex) lines.next();
  const bool jasc = palette.format == PaletteFormat::kJasc;
  const std::int64_t claimed = jasc ? read_jasc_count(lines) : 0;
  const int count_line = lines.number();

  while (lines.next()) {
    if (palette.format == PaletteFormat::kGimp && skip_gimp_header_line(lines.text(), palette)) {
      continue;
    }
    if (palette.colours.size() == kMaxPaletteColours) {
      refuse(lines.number(),
             "this is past the limit of 256 colours; move the rest to another group");
    }
    Rgb& colour = palette.colours.emplace_back();
    problems.attempt([&] {
      colour = palette.format == PaletteFormat::kHex ? read_hex_line(lines)
                                                     : read_decimal_line(lines, palette);
    });
  }
  if (palette.colours.empty()) refuse(1, "this palette has no colours; it must hold 1 to 256");
  if (jasc && !problems.failed() && claimed != std::ssize(palette.colours)) {
    refuse(count_line, "this line says " + std::to_string(claimed) + " colours, but " +
                           std::to_string(palette.colours.size()) + " follow; correct the count");
  }
}

}  // namespace

std::optional<PaletteFormat> palette_format_of(std::string_view bytes) {
  if (bytes.starts_with("RIFF")) return PaletteFormat::kRiff;
  LineReader lines(without_mark(bytes));
  if (lines.next()) {
    std::string_view rest = lines.text();
    if (rest == "JASC-PAL") return PaletteFormat::kJasc;
    if (take_word(rest) == "GIMP" && trim(rest) == "Palette") return PaletteFormat::kGimp;
  }
  // Text goes first: 96 colours with CRLF line ends are 768 bytes too.
  if (is_plain_text(bytes)) return PaletteFormat::kHex;
  if (is_utf16_text(bytes)) return std::nullopt;
  if (bytes.size() == kRawPaletteBytes) return PaletteFormat::kRaw;
  if (bytes.size() == kActPaletteBytes) return PaletteFormat::kAct;
  return std::nullopt;
}

PaletteFile parse_palette(std::string_view bytes, FileProblems& problems) {
  PaletteFile palette;
  problems.attempt([&] {
    const auto format = palette_format_of(bytes);
    if (!format) {
      refuse_utf16(bytes);
      refuse(0,
             "this is no known kind of palette (JASC, GIMP, rrggbb lines, RIFF, or raw RGB of 768 "
             "or 772 bytes); " +
                 std::string(kSaveAsJasc));
    }
    palette.format = *format;
    if (!is_binary(*format)) {
      read_text(bytes, palette, problems);
    } else {
      palette.colours = *format == PaletteFormat::kRiff ? read_riff(bytes) : read_raw(bytes);
    }
  });
  return palette;
}

PaletteFile parse_palette(std::string_view file, std::string_view bytes,
                          std::vector<Diagnostic>& errors) {
  Problems all;
  FileProblems problems(all, file);
  PaletteFile palette = parse_palette(bytes, problems);
  errors = all.errors.take();
  return palette;
}

std::string hex_of(Rgb colour) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) digits += "0123456789abcdef"[colour >> shift & 15];
  return digits;
}

}  // namespace scandeck
