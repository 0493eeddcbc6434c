// Effects: a decoded WAV file, and a voice that plays it. They keep their own rate, and are
// resampled as they play through a windowed sinc, which leaves a 48 kHz file exactly as it is.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "lua-api/sound_commands.h"
#include "sim/audio/stereo.h"
#include "sim/formats/wav.h"

namespace scandeck {

// The resampler's weights, by number of taps: a row for each fractional position between samples.
using Kernels = std::map<int, std::vector<float>>;

class Effect {
 public:
  // `kernels` is shared between effects, and must outlive them.
  Effect(Recording recording, Kernels& kernels);

  std::int64_t length() const { return length_; }  // at the console's rate, as is `position`
  Stereo at(std::int64_t position) const;

 private:
  Recording padded_;
  std::int64_t length_;
  int taps_;
  const float* kernel_;
};

class Voice {
 public:
  Voice(const Effect& effect, const EffectCommand& command);

  void add_to(StereoFrame& out);
  bool ended() const { return position_ == effect_->length(); }
  Stereo last_added() const { return last_added_; }

 private:
  const Effect* effect_;
  Stereo from_left_, from_right_;  // where each of the file's channels goes
  std::int64_t position_ = 0;
  Stereo last_added_;
};

}  // namespace scandeck
