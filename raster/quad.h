// Four pixels in one 128-bit vector, in the notation that GCC and Clang share: it compiles to
// WebAssembly SIMD, SSE and NEON alike. A pixel on its way to the picture is transparent if it
// lacks kOpaque.
#pragma once

#include <cstring>

#include "raster/picture.h"

namespace scandeck {

using Quad [[gnu::vector_size(16)]] = std::int32_t;
inline constexpr int kQuadPixels = 4;

inline Quad splat(Pixel pixel) { return Quad{} + static_cast<std::int32_t>(pixel); }

inline Quad load(const Pixel* from) {
  Quad quad;
  std::memcpy(&quad, from, sizeof quad);
  return quad;
}

inline void store(Pixel* to, Quad quad) { std::memcpy(to, &quad, sizeof quad); }

template <int kCount>
void copy(const Pixel* from, Pixel* to) {
  static_assert(kCount == 1 || kCount % kQuadPixels == 0);
  if constexpr (kCount == 1) {
    *to = *from;
  } else {
#pragma GCC unroll 4
    for (int x = 0; x < kCount; x += kQuadPixels) store(to + x, load(from + x));
  }
}

inline void fill(Pixel* to, int count, Pixel pixel) {
  if (count < kQuadPixels) {
    if (count > 0) to[0] = to[count / 2] = to[count - 1] = pixel;
    return;
  }
  const Quad quad = splat(pixel);
#pragma GCC unroll 4
  for (int x = 0; x < count - kQuadPixels; x += kQuadPixels) store(to + x, quad);
  store(to + count - kQuadPixels, quad);
}

inline void fill_box(Picture& picture, int left, int right, Lines lines, Pixel pixel) {
  for (int y = lines.top; y < lines.bottom; ++y) fill(picture.line(y) + left, right - left, pixel);
}

}  // namespace scandeck
