// WAV files: the effects that a game brings, read by dr_wav, and the mix that `run --wav` writes.
//
// Only uncompressed files are taken. So the header alone shows whether one is sound, and decoding,
// which waits until an effect is first played, takes at most four bytes for each of the file's.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace scandeck {

inline constexpr int kMinWavRateHz = 1000;
inline constexpr int kMaxWavRateHz = 384000;

struct Recording {
  int rate_hz = 0;
  std::vector<std::vector<float>> channels;  // one or two, equally long
};

// Refuses, as the loaders do, a file that cannot be played.
void check_wav(std::string_view bytes);
Recording read_wav(std::string_view checked_bytes);

// What goes before that many PcmFrames to make them a file.
std::string wav_header(int video_frames);

}  // namespace scandeck
