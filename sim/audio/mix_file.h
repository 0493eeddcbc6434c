// The WAV file of `scandeck run --wav`, which is written as the game plays.
#pragma once

#include <string>

#include "sim/audio/stereo.h"
#include "sim/formats/wav.h"

namespace scandeck {

// What goes before that many PcmFrames to make them a file.
inline std::string mix_wav_header(int video_frames) {
  return wav_header({.channels = 2, .rate_hz = kSampleRateHz, .bits = 16},
                    video_frames * sizeof(PcmFrame));
}

}  // namespace scandeck
