// PNG files of every kind, read and written. The console's own rules are in sheets.h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "blitter/colours.h"

namespace scandeck {

struct Rgba {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;

  static constexpr Rgba from(Rgb rgb, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), alpha};
  }
  constexpr Rgb rgb() const { return Rgb{red} << 16 | Rgb{green} << 8 | blue; }
};

enum class PngColourType { kGrey = 0, kRgb = 2, kIndexed = 3, kGreyAlpha = 4, kRgba = 6 };

// "greyscale", "RGB", "indexed", "greyscale with alpha" or "RGBA".
std::string_view name_of(PngColourType type);

struct Png {
  std::string error;  // the cause and the fix; empty if all is well

  // The header's facts. They are kept after an error, and are 0 if it could not be read.
  std::int64_t width_px = 0, height_px = 0;
  PngColourType colour_type = PngColourType::kGrey;
  int bit_depth = 0;
  bool interlaced = false;

  // Row by row: a byte per pixel if indexed, else red, green, blue and alpha. None after an error.
  std::vector<std::uint8_t> pixels;
  std::vector<Rgba> palette;  // an indexed file's own; an index may lie beyond it

  bool indexed() const { return colour_type == PngColourType::kIndexed; }
  // The pixel at y * width + x, as an image viewer shows it.
  Rgba colour_at(std::size_t pixel) const;
};

// Both refuse a side above kMaxPngSidePx. The first leaves the pixels and the palette empty.
Png read_png_header(std::string_view bytes);
Png decode_png(std::string_view bytes);

// Each takes width x height pixels, row by row, and gives the file's bytes.
std::string encode_rgb_png(int width_px, int height_px, std::span<const std::uint8_t> rgb);
std::string encode_rgba_png(int width_px, int height_px, std::span<const std::uint8_t> rgba);
std::string encode_indexed_png(int width_px, int height_px, std::span<const std::uint8_t> indices,
                               std::span<const Rgba> palette);

// Undoes PNG's compression, which Tiled uses too. Empty if it is damaged, holds more than
// `most_bytes`, or exceeds the InflateAllowance.
std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t most_bytes);

}  // namespace scandeck
