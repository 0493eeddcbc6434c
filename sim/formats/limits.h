// The most that a reader accepts. Each limit is checked before the memory that it guards is taken.
#pragma once

#include <cstddef>
#include <cstdint>

namespace scandeck {

inline constexpr int kMaxSprites = 8192;
inline constexpr int kMaxPngSidePx = 4096;
inline constexpr int kMaxMapCells = 1024 * 1024;
inline constexpr std::int64_t kMaxDecodedPixelsAndCells = 32 * 1024 * 1024;
inline constexpr int kMaxPaletteColours = 256;
inline constexpr std::size_t kMaxNameBytes = 255;  // of a file, sprite, tag, layer or property
inline constexpr std::size_t kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonBytes = 256 * 1024 * 1024 - 1;

}  // namespace scandeck
