#include "sim/audio/limiter.h"

#include <algorithm>
#include <cmath>

namespace scandeck {
namespace {

constexpr float kCeiling = 0.98F;
constexpr float kFallPerSample = 1 / (0.003F * kSampleRateHz);
constexpr float kRisePerSample = 1 / (0.8F * kSampleRateHz);

}  // namespace

void Limiter::apply(const StereoFrame& mix, PcmFrame& out) {
  std::array<float, kSamplesPerVideoFrame> highest_gains;
  float highest = 1;
  for (int i = kSamplesPerVideoFrame - 1; i >= 0; --i) {
    const float peak = std::max(std::abs(mix[i].left), std::abs(mix[i].right));
    if (highest < 1) highest = std::min(1.0F, highest + kFallPerSample);
    if (peak * highest > kCeiling) highest = kCeiling / peak;
    highest_gains[i] = highest;
  }
  for (int i = 0; i < kSamplesPerVideoFrame; ++i) {
    gain_ = std::min(gain_ + kRisePerSample, highest_gains[i]);
    const Stereo sample = mix[i] * (gain_ * kPcmFullScale);
    out[2 * i] = static_cast<std::int16_t>(std::rint(sample.left));
    out[2 * i + 1] = static_cast<std::int16_t>(std::rint(sample.right));
  }
}

}  // namespace scandeck
