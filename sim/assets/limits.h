// What a game may hold, beyond the limits on each of its files.
#pragma once

#include "blitter/image.h"
#include "sim/formats/limits.h"

namespace scandeck {

inline constexpr int kMaxGameBytes = 16 * 1024 * 1024;
inline constexpr int kMaxGameFiles = 512;
inline constexpr int kMaxSpriteSidePx = Image::kLargestSide;

}  // namespace scandeck
