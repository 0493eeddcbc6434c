// The form of the console's sound: 48,000 stereo samples a second, a video frame's worth at a time.
#pragma once

#include <array>
#include <cstdint>

#include "blitter/geometry.h"

namespace scandeck {

inline constexpr int kSampleRateHz = 48000;
inline constexpr int kSamplesPerVideoFrame = kSampleRateHz / kVideoFramesPerSecond;
inline constexpr float kPcmFullScale = 32768;

// One stereo sample. Full scale is -1 to 1.
struct Stereo {
  float left = 0, right = 0;

  Stereo& operator+=(Stereo other) { return *this = {left + other.left, right + other.right}; }
  Stereo operator*(float gain) const { return {left * gain, right * gain}; }
};

using StereoFrame = std::array<Stereo, kSamplesPerVideoFrame>;
using PcmFrame = std::array<std::int16_t, 2 * kSamplesPerVideoFrame>;  // left, right, left...

}  // namespace scandeck
