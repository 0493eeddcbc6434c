#include "sim/formats/palette_text.h"

#include "sim/formats/limits.h"

namespace scandeck {
namespace {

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
    palette.source.has_alpha_column = true;
    if (!rest.empty()) refuse(line.number(), "this line has over four values; write one colour");
  }
  return colour;
}

bool skip_gimp_header_line(std::string_view line, PaletteFile& palette) {
  if (line.starts_with("Channels:")) {
    palette.source.has_alpha_column = line.ends_with("RGBA");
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

Rgb read_colour_line(const LineReader& line, PaletteFile& palette) {
  return palette.format == PaletteFormat::kHex ? read_hex_line(line)
                                               : read_decimal_line(line, palette);
}

// False for a new entry, and for one that was copied from a file of another form.
bool is_colour_line(std::string_view text, PaletteFormat format) {
  LineReader line(text);
  PaletteFile scratch{.format = format};
  return line.next() &&
         read_if_valid([&](FileProblems&) { return read_colour_line(line, scratch); });
}

std::string new_colour_line(const PaletteFile& palette) {
  if (palette.format == PaletteFormat::kHex) {
    return palette.source.has_hash_signs ? "#000000" : "000000";
  }
  return std::string("0 0 0") + (palette.source.has_alpha_column ? " 255" : "") +
         (palette.format == PaletteFormat::kGimp ? "\tUntitled" : "");
}

// Rewrites only the numbers that differ, so spacing, alpha and a name stay.
std::string with_colour(std::string_view line, Rgb colour, PaletteFormat format) {
  const char* const end = end_of(line);  // take_word() trims it
  std::string text;
  const auto put = [&](Rgb value, int base) {
    const char* const start = line.data();
    std::string_view word = take_word(line);
    if (word.starts_with('#')) word.remove_prefix(1);
    text.append(start, begin_of(word));
    const std::string spelled = base == 16 ? hex_of(value) : std::to_string(value);
    text += parse_integer(word, base) == value ? word : spelled;
  };
  if (format == PaletteFormat::kHex) {
    put(colour, 16);
  } else {
    for (const int shift : {16, 8, 0}) put(colour >> shift & 255, 10);
  }
  return text.append(begin_of(line), end);
}

void set_jasc_count(std::string& head, std::int64_t count) {
  LineReader lines(without_mark(head));
  for (int line = 0; line < 3; ++line) lines.next();
  if (parse_integer(lines.text()) == count) return;
  head.replace(lines.text().data() - head.data(), lines.text().size(), std::to_string(count));
}

}  // namespace

void read_text_palette(std::string_view bytes, PaletteFile& palette, FileProblems& problems) {
  TextLayoutReader layout(bytes);
  LineReader lines(without_mark(bytes));
  if (palette.format != PaletteFormat::kHex) lines.next();
  const bool jasc = palette.format == PaletteFormat::kJasc;
  const std::int64_t claimed = jasc ? read_jasc_count(lines) : 0;
  const int count_line = lines.number();

  while (lines.next()) {
    if (palette.format == PaletteFormat::kGimp && skip_gimp_header_line(lines.text(), palette)) {
      continue;
    }
    if (palette.entries.size() == kMaxPaletteColours) {
      refuse(lines.number(),
             "this is past the limit of 256 colours; move the rest to another group");
    }
    PaletteEntry& entry = palette.entries.emplace_back();
    entry.source = layout.take(lines);
    palette.source.has_hash_signs = lines.text().starts_with('#');
    problems.attempt([&] { entry.colour = read_colour_line(lines, palette); });
  }
  static_cast<TextLayout&>(palette.source) = layout.finish();
  if (palette.entries.empty()) refuse(1, "this palette has no colours; it must hold 1 to 256");
  if (jasc && !problems.failed() && claimed != std::ssize(palette.entries)) {
    refuse(count_line, "this line says " + std::to_string(claimed) + " colours, but " +
                           std::to_string(palette.entries.size()) + " follow; correct the count");
  }
}

std::string write_text_palette(const PaletteFile& palette) {
  TextLayout layout = palette.source;
  if (!palette.source.format && palette.format != PaletteFormat::kHex) {
    layout.head = palette.format == PaletteFormat::kJasc ? "JASC-PAL\n0100\n0\n" : "GIMP Palette\n";
  }
  if (palette.format == PaletteFormat::kJasc)
    set_jasc_count(layout.head, std::ssize(palette.entries));
  std::vector<TextLine> lines;
  for (const PaletteEntry& entry : palette.entries) {
    TextLine line = entry.source;
    if (!line.index || !is_colour_line(line.text, palette.format))
      line.text = new_colour_line(palette);
    line.text = with_colour(line.text, entry.colour, palette.format);
    lines.push_back(std::move(line));
  }
  return layout.join(lines);
}

}  // namespace scandeck
