// Uncompressed WAV files, mono or stereo. dr_wav parses them, and so also takes RIFX, RF64, Wave64
// and AIFF under that name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/source_form.h"

namespace scandeck {

inline constexpr int kMinWavRateHz = 1000;
inline constexpr int kMaxWavRateHz = 384000;

struct WavFormat {
  enum class Encoding { kPcm = 1, kFloat = 3, kALaw = 6, kMuLaw = 7 };  // WAV's format tags

  Encoding encoding = Encoding::kPcm;
  int channels = 1, rate_hz = 48000, bits = 16;

  int value_bytes() const { return (bits + 7) / 8; }
  int frame_bytes() const { return channels * value_bytes(); }
  bool operator==(const WavFormat&) const = default;
};

struct Wav {
  struct Source : SourceForm {
    std::string before, after;  // the samples
    WavFormat format;
    std::size_t sample_bytes = 0;
    bool big_endian = false, signed_bytes = false;
  };

  WavFormat format;
  std::string samples;  // as WAV stores them: interleaved, little-endian, and unsigned at 8 bits
  Source source;

  bool operator==(const Wav&) const = default;
};

// Refuses a file that cannot be played.
Wav read_wav(std::string_view bytes);
// Keeps a RIFF file's other chunks. Another container becomes plain RIFF if its header must change.
std::string write_wav(const Wav& wav);

// What goes before that many bytes of samples to make them a file, for a caller that streams them.
std::string wav_header(const WavFormat& format, std::uint32_t sample_bytes);

// Converts the samples of a big-endian or signed file to the document's form, or back.
std::string swap_sample_form(std::string samples, const Wav::Source& source);

struct Recording {
  int rate_hz = 0;
  std::vector<std::vector<float>> channels;  // one or two, equally long
};

// The samples of a file that read_wav() accepts, in at most four bytes for each of the file's.
Recording decode_wav(std::string_view checked_bytes);

}  // namespace scandeck
