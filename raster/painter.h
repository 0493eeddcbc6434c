#pragma once

#include <array>
#include <cstdint>

#include "blitter/line_cost.h"
#include "blitter/scene.h"

namespace scandeck {

// A pixel's bytes in memory are red, green, blue and 255, as WebGL and PNG want them.
using Pixel = std::uint32_t;

constexpr Pixel to_pixel(Rgb colour) {
  return 0xFF00'0000U | (colour & 0xFF) << 16 | (colour & 0xFF00) | (colour >> 16 & 0xFF);
}

struct Picture {
  alignas(64) std::array<Pixel, kScreenWidth * kScreenHeight> pixels;  // row by row

  Pixel* line(int y) { return &pixels[y * kScreenWidth]; }
  const Pixel* line(int y) const { return &pixels[y * kScreenWidth]; }
};

// Turns a scene into the picture that the board would show. A late line is stale: it repeats the
// nearest line above it that was on time, or is all backdrop if there is none.
//
// A painter holds only working memory, all of it inside the object: keep it off the stack, and use
// one for one Rom.
class Painter {
 public:
  void paint(const Scene& scene, const LineCosts& costs, Picture& picture);
};

// The simulator's overlay, which is never part of the console's picture or of its hash.
void tint_late_lines(const LineCosts& costs, Picture& picture);

}  // namespace scandeck
