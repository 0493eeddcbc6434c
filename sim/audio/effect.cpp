#include "sim/audio/effect.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>
#include <utility>

namespace scandeck {
namespace {

using Floats [[gnu::vector_size(16)]] = float;
constexpr int kLanes = 4;

constexpr int kZeroCrossings = 16;
constexpr int kFractions = 512;
constexpr double kPi = std::numbers::pi;

// A file above the console's rate needs a wider kernel, as a low-pass filter against aliasing.
int taps_for(int rate_hz) {
  const int taps = (kZeroCrossings * rate_hz + kSampleRateHz - 1) / kSampleRateHz;
  return std::max(kZeroCrossings, (taps + kLanes - 1) / kLanes * kLanes);
}

std::vector<float> make_kernel(int taps) {
  const int before = taps / 2 - 1;
  std::vector<float> kernel(kFractions * taps);
  for (int fraction = 0; fraction < kFractions; ++fraction) {
    const std::span<float> row(&kernel[fraction * taps], taps);
    for (int tap = 0; tap < taps; ++tap) {
      const double x = (tap - before - static_cast<double>(fraction) / kFractions) / taps;
      const double angle = kPi * kZeroCrossings * x;
      const double blackman = 0.42 + 0.5 * std::cos(2 * kPi * x) + 0.08 * std::cos(4 * kPi * x);
      row[tap] = static_cast<float>(blackman * (x == 0 ? 1 : std::sin(angle) / angle));
    }
    const float sum = std::accumulate(row.begin(), row.end(), 0.0F);
    for (float& weight : row) weight /= sum;
  }
  return kernel;
}

float weighted_sum(const float* values, const float* weights, int count) {
  Floats sum{};
  for (int i = 0; i < count; i += kLanes) {
    Floats value, weight;
    std::memcpy(&value, values + i, sizeof value);
    std::memcpy(&weight, weights + i, sizeof weight);
    sum += value * weight;
  }
  return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

}  // namespace

Effect::Effect(Recording recording, Kernels& kernels)
    : padded_(std::move(recording)), taps_(taps_for(padded_.rate_hz)) {
  const std::int64_t samples = std::ssize(padded_.channels.front());
  length_ = (samples * kSampleRateHz + padded_.rate_hz - 1) / padded_.rate_hz;
  for (std::vector<float>& channel : padded_.channels) {
    std::vector<float> padded(channel.size() + taps_);
    std::ranges::copy(channel, padded.begin() + taps_ / 2 - 1);
    channel = std::move(padded);
  }
  std::vector<float>& kernel = kernels[taps_];
  if (kernel.empty()) kernel = make_kernel(taps_);
  kernel_ = kernel.data();
}

Stereo Effect::at(std::int64_t position) const {
  const std::uint64_t fractions =
      static_cast<std::uint64_t>(position) * padded_.rate_hz * kFractions / kSampleRateHz;
  const auto first = static_cast<std::size_t>(fractions / kFractions);
  const float* weights = kernel_ + fractions % kFractions * taps_;
  const float left = weighted_sum(&padded_.channels.front()[first], weights, taps_);
  if (padded_.channels.size() == 1) return {left, left};
  return {left, weighted_sum(&padded_.channels.back()[first], weights, taps_)};
}

// Constant-power panning. A stereo file narrows as it moves to one side, so
// that its far channel is not lost.
Voice::Voice(const Effect& effect, const EffectCommand& command) : effect_(&effect) {
  const float left = command.volume * std::sqrt((1 - command.pan) / 2);
  const float right = command.volume * std::sqrt((1 + command.pan) / 2);
  const float crossed = std::abs(command.pan) / 2;
  from_left_ = {left * (1 - crossed), right * crossed};
  from_right_ = {left * crossed, right * (1 - crossed)};
}

void Voice::add_to(StereoFrame& out) {
  for (Stereo& sample : out) {
    if (ended()) return;
    const Stereo value = effect_->at(position_++);
    last_added_ = from_left_ * value.left;
    last_added_ += from_right_ * value.right;
    sample += last_added_;
  }
}

}  // namespace scandeck
