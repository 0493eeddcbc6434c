#include "sim/assets/png.h"

#include <lodepng.h>

#include <cstdlib>
#include <stdexcept>

#include "sim/assets/inflate_allowance.h"
#include "sim/assets/limits.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

// A fuzzer's changes would never get past a checksum.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr bool kIgnoreChecksums = true;
#else
constexpr bool kIgnoreChecksums = false;
#endif

// Memory that lodepng allocates.
struct Output {
  unsigned char* data = nullptr;
  std::size_t size = 0;

  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { std::free(data); }
  std::string text() const { return {data, data + size}; }
};

const unsigned char* data_of(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::string damage_text(unsigned code) {
  return std::string("this PNG is damaged (") + lodepng_error_text(code) + "); export it again";
}

Png inspect(std::string_view bytes, lodepng::State& state) {
  Png png;
  if (!bytes.starts_with("\x89PNG")) {
    png.error = bytes.starts_with("version https://git-lfs")
                    ? "this is a Git LFS pointer, not the PNG itself; run `git lfs pull`"
                    : "this is not a PNG file, whatever its name; export the picture as PNG";
    return png;
  }
  state.decoder.ignore_crc = state.decoder.zlibsettings.ignore_adler32 = kIgnoreChecksums;
  unsigned width = 0;
  unsigned height = 0;
  if (const unsigned code =
          lodepng_inspect(&width, &height, &state, data_of(bytes), bytes.size())) {
    png.error = damage_text(code);
    return png;
  }
  png.width_px = width;
  png.height_px = height;
  png.colour_type = static_cast<PngColourType>(state.info_png.color.colortype);
  png.bit_depth = static_cast<int>(state.info_png.color.bitdepth);
  png.interlaced = state.info_png.interlace_method != 0;
  if (width > kMaxPngSidePx || height > kMaxPngSidePx) {
    png.error = "this PNG is " + size_text(width, height) + " pixels, past the limit of " +
                std::to_string(kMaxPngSidePx) + " a side; split it or scale it down";
  }
  return png;
}

// lodepng packs small indices from the high bit down, with no gap between rows.
std::vector<std::uint8_t> unpack_indices(const unsigned char* packed, std::size_t count, int bits) {
  if (bits == 8) return {packed, packed + count};
  std::vector<std::uint8_t> indices(count);
  for (std::size_t i = 0, bit = 0; i < count; ++i, bit += bits) {
    indices[i] = packed[bit / 8] >> (8 - bits - bit % 8) & ((1 << bits) - 1);
  }
  return indices;
}

std::string encode(int width_px, int height_px, std::span<const std::uint8_t> pixels,
                   LodePNGColorType type, std::span<const Rgba> palette = {}) {
  lodepng::State state;
  state.encoder.auto_convert = 0;  // it would renumber a palette, or make one
  for (LodePNGColorMode* mode : {&state.info_raw, &state.info_png.color}) {
    mode->colortype = type;
    for (const Rgba colour : palette) {
      lodepng_palette_add(mode, colour.red, colour.green, colour.blue, colour.alpha);
    }
  }
  if (pixels.size() != lodepng_get_raw_size(width_px, height_px, &state.info_raw)) {
    throw std::invalid_argument("the pixels do not match the PNG's size");
  }
  Output file;
  const unsigned code =
      lodepng_encode(&file.data, &file.size, pixels.data(), width_px, height_px, &state);
  if (code != 0) throw std::invalid_argument(lodepng_error_text(code));
  return file.text();
}

}  // namespace

std::string_view name_of(PngColourType type) {
  constexpr std::string_view kNames[] = {
      "greyscale", "", "RGB", "indexed", "greyscale with alpha", "", "RGBA"};
  return kNames[static_cast<int>(type)];
}

Rgba Png::colour_at(std::size_t pixel) const {
  if (indexed()) return pixels[pixel] < palette.size() ? palette[pixels[pixel]] : Rgba{};
  const std::uint8_t* const channels = &pixels[pixel * 4];
  return {channels[0], channels[1], channels[2], channels[3]};
}

Png read_png_header(std::string_view bytes) {
  lodepng::State state;
  return inspect(bytes, state);
}

Png decode_png(std::string_view bytes) {
  lodepng::State state;
  Png png = inspect(bytes, state);
  if (!png.error.empty()) return png;

  auto width = static_cast<unsigned>(png.width_px);
  auto height = static_cast<unsigned>(png.height_px);
  const LodePNGColorMode& stored = state.info_png.color;
  // Interlacing makes fewer than 2 * height + 7 rows, each with a filter byte and one of padding.
  state.decoder.zlibsettings.max_output_size =
      lodepng_get_raw_size(width, height, &stored) + 4 * height + 16;
  state.decoder.color_convert = png.indexed() ? 0 : 1;
  const InflateAllowance allowance;
  Output raw;
  if (const unsigned code =
          lodepng_decode(&raw.data, &width, &height, &state, data_of(bytes), bytes.size())) {
    png.error = InflateAllowance::exceeded() ? InflateAllowance::kRefusal : damage_text(code);
    return png;
  }
  const std::size_t count = std::size_t{width} * height;
  if (!png.indexed()) {
    png.pixels.assign(raw.data, raw.data + count * 4);
    return png;
  }
  png.pixels = unpack_indices(raw.data, count, png.bit_depth);
  for (std::size_t i = 0; i < stored.palettesize; ++i) {
    const unsigned char* const entry = &stored.palette[i * 4];
    png.palette.push_back({entry[0], entry[1], entry[2], entry[3]});
  }
  return png;
}

std::string encode_rgb_png(int width_px, int height_px, std::span<const std::uint8_t> rgb) {
  return encode(width_px, height_px, rgb, LCT_RGB);
}

std::string encode_rgba_png(int width_px, int height_px, std::span<const std::uint8_t> rgba) {
  return encode(width_px, height_px, rgba, LCT_RGBA);
}

std::string encode_indexed_png(int width_px, int height_px, std::span<const std::uint8_t> indices,
                               std::span<const Rgba> palette) {
  return encode(width_px, height_px, indices, LCT_PALETTE, palette);
}

std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t most_bytes) {
  LodePNGDecompressSettings settings = lodepng_default_decompress_settings;
  settings.ignore_adler32 = kIgnoreChecksums;
  settings.max_output_size = most_bytes;
  const InflateAllowance allowance;
  Output plain;
  if (lodepng_zlib_decompress(&plain.data, &plain.size, data_of(bytes), bytes.size(), &settings)) {
    return std::nullopt;
  }
  return plain.text();
}

}  // namespace scandeck
