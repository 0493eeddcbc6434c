#include "sim/formats/deflate.h"

#include <lodepng.h>

#include "sim/formats/bytes.h"
#include "sim/formats/inflate_allowance.h"
#include "sim/formats/source_form.h"

namespace scandeck {

std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t most_bytes) {
  LodePNGDecompressSettings settings = lodepng_default_decompress_settings;
  settings.ignore_adler32 = kIgnoreChecksums;
  settings.max_output_size = most_bytes;
  const InflateAllowance allowance;
  LodepngBuffer plain;
  if (lodepng_zlib_decompress(&plain.data, &plain.size, unsigned_data(bytes), bytes.size(),
                              &settings)) {
    return std::nullopt;
  }
  return plain.bytes();
}

std::string deflate_zlib(std::string_view bytes) {
  LodepngBuffer stream;
  const unsigned code = lodepng_zlib_compress(&stream.data, &stream.size, unsigned_data(bytes),
                                              bytes.size(), &lodepng_default_compress_settings);
  require_writable(code == 0, lodepng_error_text(code));
  return stream.bytes();
}

}  // namespace scandeck
