// The zlib streams inside PNGs and Tiled's layers, through lodepng.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace scandeck {

// A fuzzer's changes would never get past a checksum.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr bool kIgnoreChecksums = true;
#else
inline constexpr bool kIgnoreChecksums = false;
#endif

// Owns memory that lodepng allocates.
struct LodepngBuffer {
  unsigned char* data = nullptr;
  std::size_t size = 0;

  LodepngBuffer() = default;
  LodepngBuffer(const LodepngBuffer&) = delete;
  LodepngBuffer& operator=(const LodepngBuffer&) = delete;
  ~LodepngBuffer() { std::free(data); }
  std::string bytes() const { return {data, data + size}; }
};

// Returns nullopt if the stream is damaged, holds more than `most_bytes`, or exceeds the
// InflateAllowance.
std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t most_bytes);
std::string deflate_zlib(std::string_view bytes);

}  // namespace scandeck
