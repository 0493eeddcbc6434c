#include "sim/tools/import_edits.h"

#include "sim/assets/png.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

std::string_view last_line(std::string_view bytes) {
  std::string_view last = bytes.substr(0, 0);
  for (LineReader lines(bytes); lines.next();) last = lines.untrimmed();
  return last;
}

std::string packed(std::span<const Rgb> colours, std::size_t stride) {
  std::string bytes;
  for (const Rgb colour : colours) {
    for (const int shift : {16, 8, 0}) bytes += static_cast<char>(colour >> shift);
    bytes.append(stride - 3, '\0');
  }
  return bytes;
}

// Adds to a little-endian number in the file.
void add_to(std::string& bytes, std::size_t at, std::size_t size, std::size_t amount) {
  for (std::size_t i = at; i < at + size; ++i, amount >>= 8) {
    amount += static_cast<std::uint8_t>(bytes[i]);
    bytes[i] = static_cast<char>(amount);
  }
}

std::string colour_line(Rgb colour, const PaletteFile& palette, bool with_hash) {
  if (palette.format == PaletteFormat::kHex) return (with_hash ? "#" : "") + hex_of(colour) + "\n";
  const Rgba channels = Rgba::from(colour);
  return std::to_string(channels.red) + " " + std::to_string(channels.green) + " " +
         std::to_string(channels.blue) + (palette.has_alpha_column ? " 255" : "") +
         (palette.format == PaletteFormat::kGimp ? "\tUntitled\n" : "\n");
}

}  // namespace

std::string replace_part(std::string_view bytes, std::string_view part, std::string_view text) {
  return std::string(bytes).replace(part.data() - bytes.data(), part.size(), text);
}

std::string append_lines(std::string_view bytes, std::string_view lines) {
  const std::size_t first_end = bytes.find_first_of("\r\n");
  const std::string_view line_end = first_end == std::string_view::npos ? "\n"
                                    : bytes.substr(first_end, 2) == "\r\n"
                                        ? "\r\n"
                                        : bytes.substr(first_end, 1);
  const std::string_view last = last_line(bytes);
  std::string text(last);
  for (LineReader line(lines); line.next();) {
    if (!text.empty()) text += line_end;
    text += line.untrimmed();
  }
  if (last.data() + last.size() == bytes.data() + bytes.size()) text += line_end;
  return replace_part(bytes, last, text);
}

std::string append_colours(std::string_view bytes, const PaletteFile& palette,
                           std::span<const Rgb> added) {
  std::string result(bytes);
  const std::size_t old_count = palette.colours.size();
  const std::size_t count = old_count + added.size();
  if (palette.format == PaletteFormat::kRiff) {
    result.insert(kRiffPaletteHeaderBytes + 4 * old_count, packed(added, 4));
    add_to(result, 4, 4, 4 * added.size());   // the file's size
    add_to(result, 16, 4, 4 * added.size());  // the chunk's
    add_to(result, 22, 2, added.size());
    return result;
  }
  if (palette.format == PaletteFormat::kAct) {
    result.replace(3 * old_count, 3 * added.size(), packed(added, 3));
    result[kRawPaletteBytes] = static_cast<char>(count >> 8);
    result[kRawPaletteBytes + 1] = static_cast<char>(count);
    return result;
  }
  if (palette.format == PaletteFormat::kJasc) {
    LineReader lines(bytes.substr(bytes.find("JASC-PAL")));
    for (int line = 0; line < 3; ++line) lines.next();
    result = replace_part(bytes, lines.text(), std::to_string(count));
  }
  const bool with_hash = last_line(bytes).find('#') != std::string_view::npos;
  std::string lines;
  for (const Rgb colour : added) lines += colour_line(colour, palette, with_hash);
  return append_lines(result, lines);
}

}  // namespace scandeck
