#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace scandeck {

using Rgb = std::uint32_t;  // 0xRRGGBB
using Palette = std::array<Rgb, 256>;

inline constexpr int kFullFade = 256;

// The colour registers. They last until changed, and apply to a whole frame.
struct Colours {
  std::vector<Palette> groups;  // each palette group's colours as they stand
  Rgb backdrop = 0;
  Rgb fade_target = 0;
  int fade_256ths = 0;  // 0 to kFullFade; the text grid does not fade
};

}  // namespace scandeck
