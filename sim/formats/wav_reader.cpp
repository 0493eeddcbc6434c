#include <dr_wav.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/formats/problems.h"
#include "sim/formats/wav.h"

namespace scandeck {
namespace {

// A program that writes to a pipe cannot go back to fill in the length, and leaves one like this.
constexpr std::uint64_t kUnknownLengthBytes = 0x7FFF0000;

[[noreturn]] void refuse_wav(const std::string& cause) {
  refuse(0, cause + "; export it again as a 16-bit PCM WAV, mono or stereo");
}

std::string describe_non_wav(std::string_view bytes) {
  if (bytes.empty()) return "this file is empty";
  if (bytes.starts_with("OggS")) return "this is an Ogg file, whatever its name";
  if (bytes.starts_with("fLaC")) return "this is a FLAC file, whatever its name";
  if (bytes.starts_with("ID3") || bytes.starts_with("\xFF\xFB")) {
    return "this is an MP3 file, whatever its name";
  }
  return bytes.starts_with("RIFF") ? "this WAV file's header is damaged or cut short"
                                   : "this is not a WAV file";
}

bool is_uncompressed(const ma_dr_wav& wav) {
  switch (wav.translatedFormatTag) {
    case MA_DR_WAVE_FORMAT_PCM:
      return wav.bitsPerSample >= 8 && wav.bitsPerSample <= 32;
    case MA_DR_WAVE_FORMAT_IEEE_FLOAT:
      return wav.bitsPerSample == 32 || wav.bitsPerSample == 64;
    case MA_DR_WAVE_FORMAT_ALAW:
    case MA_DR_WAVE_FORMAT_MULAW:
      return wav.bitsPerSample == 8;
    default:
      return false;
  }
}

// Opens `wav`, which allocates nothing, and returns its length in samples.
std::size_t open_wav(std::string_view bytes, ma_dr_wav& wav) {
  if (!ma_dr_wav_init_memory(&wav, bytes.data(), bytes.size(), nullptr)) {
    refuse_wav(describe_non_wav(bytes));
  }
  if (!is_uncompressed(wav)) refuse_wav("this WAV file is compressed, or has an unusual depth");
  if (wav.channels > 2) refuse_wav("this sound has " + std::to_string(wav.channels) + " channels");
  if (wav.sampleRate < kMinWavRateHz || wav.sampleRate > kMaxWavRateHz) {
    refuse_wav("its rate of " + std::to_string(wav.sampleRate) +
               " Hz is outside the limits of 1,000 to 384,000");
  }
  const std::uint64_t sample_bytes = wav.channels * ((wav.bitsPerSample + 7) / 8);
  if (ma_dr_wav_get_bytes_per_pcm_frame(&wav) != sample_bytes) {
    refuse_wav("this WAV file's header contradicts itself on the size of a sample");
  }
  const std::uint64_t stated = wav.dataChunkDataSize;
  const std::uint64_t present = bytes.size() - wav.dataChunkDataPos;
  if (stated > present + sample_bytes && stated < kUnknownLengthBytes) {
    refuse_wav("this file is cut short, with " + std::to_string(present) + " of its " +
               std::to_string(stated) + " bytes of sound");
  }
  const std::size_t length = std::min(stated, present) / sample_bytes;
  if (length == 0) refuse_wav("this WAV file holds no sound");
  return length;
}

}  // namespace

std::string swap_sample_form(std::string samples, const Wav::Source& source) {
  const int size = source.format.value_bytes();
  if (source.big_endian) {
    for (auto at = samples.begin(); at != samples.end(); at += size) std::reverse(at, at + size);
  }
  if (source.signed_bytes) {
    for (char& byte : samples) byte = static_cast<char>(byte ^ 0x80);
  }
  return samples;
}

Wav read_wav(std::string_view bytes) {
  ma_dr_wav file;
  const std::size_t length = open_wav(bytes, file);
  Wav wav{.format = {static_cast<WavFormat::Encoding>(file.translatedFormatTag), file.channels,
                     static_cast<int>(file.sampleRate), file.bitsPerSample}};
  Wav::Source& source = wav.source;
  const bool aiff = file.container == ma_dr_wav_container_aiff;
  source.format = wav.format;
  source.sample_bytes = length * wav.format.frame_bytes();
  source.big_endian = file.container == ma_dr_wav_container_rifx || (aiff && !file.aiff.isLE);
  source.signed_bytes = aiff && !file.aiff.isUnsigned && wav.format.bits == 8 &&
                        wav.format.encoding == WavFormat::Encoding::kPcm;
  source.before = bytes.substr(0, file.dataChunkDataPos);
  bytes.remove_prefix(source.before.size());
  wav.samples = swap_sample_form(std::string(bytes.substr(0, source.sample_bytes)), source);
  source.after = bytes.substr(source.sample_bytes);
  return wav;
}

Recording decode_wav(std::string_view checked_bytes) {
  ma_dr_wav wav;
  const std::size_t length = open_wav(checked_bytes, wav);
  Recording recording{.rate_hz = static_cast<int>(wav.sampleRate)};
  recording.channels.resize(wav.channels);
  for (std::vector<float>& channel : recording.channels) channel.reserve(length);

  std::array<float, 2048> block;
  while (const std::size_t count =
             ma_dr_wav_read_pcm_frames_f32(&wav, block.size() / wav.channels, block.data())) {
    for (std::size_t i = 0; i < count * wav.channels; ++i) {
      // A file of floats can hold anything. A little over full scale is usual, and is kept.
      const float value = std::isnan(block[i]) ? 0 : std::clamp(block[i], -4.0F, 4.0F);
      recording.channels[i % wav.channels].push_back(value);
    }
  }
  return recording;
}

}  // namespace scandeck
