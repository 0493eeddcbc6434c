#include "sim/audio/mod.h"

#include <algorithm>
#include <cstdint>

#include "sim/assets/problems.h"

namespace scandeck {
namespace {

constexpr std::size_t kSamples = 31, kSampleHeaderBytes = 30, kFirstSampleLengthAt = 42;
constexpr std::size_t kSongLengthAt = 950, kOrderAt = 952, kTagAt = 1080, kHeaderBytes = 1084;
constexpr std::size_t kMaxPatterns = 128, kPatternBytes = 1024;
// Many songs in circulation lack the last few bytes of their last sample, and every player copes.
constexpr std::size_t kForgivenBytes = 256;

[[noreturn]] void refuse_mod(const std::string& cause) {
  refuse(0, cause + "; save it again from a tracker as a four-channel ProTracker MOD");
}

std::string what_a_non_mod_is(std::string_view bytes) {
  if (bytes.empty()) return "this file is empty";
  if (bytes.starts_with("Extended Module")) return "this is an XM file, whatever its name";
  if (bytes.starts_with("IMPM")) return "this is an IT file, whatever its name";
  if (bytes.size() >= 48 && bytes.substr(44, 4) == "SCRM") {
    return "this is an S3M file, whatever its name";
  }
  return bytes.size() < kHeaderBytes
             ? "this is too short to be a MOD file"
             : "this is not a MOD file, or is one of the oldest kind, with 15 samples";
}

// 0 if the tag is not a MOD's.
int channels_of(std::string_view tag) {
  const auto digit = [&](int at) { return tag[at] >= '0' && tag[at] <= '9' ? tag[at] - '0' : 0; };
  if (tag == "M.K." || tag == "M!K!" || tag == "M&K!" || tag == "N.T.") return 4;
  if (tag == "OCTA" || tag == "OKTA" || tag == "CD81") return 8;
  if (tag.ends_with("CHN")) return digit(0);
  if (tag.ends_with("CH")) return 10 * digit(0) + digit(1);
  return tag.starts_with("FLT") || tag.starts_with("TDZ") ? digit(3) : 0;
}

}  // namespace

void check_mod(std::string_view bytes) {
  const int channels = bytes.size() < kHeaderBytes ? 0 : channels_of(bytes.substr(kTagAt, 4));
  if (channels == 0) refuse_mod(what_a_non_mod_is(bytes));
  if (channels != 4) {
    refuse_mod("the console has 4 channels for music, and this song has " +
               std::to_string(channels));
  }

  const auto byte = [&](std::size_t at) -> std::size_t {
    return static_cast<std::uint8_t>(bytes[at]);
  };
  // Patterns that the order lists beyond the song's end are stored too.
  std::size_t listed = 0, patterns = 0;
  for (; listed < kMaxPatterns && byte(kOrderAt + listed) < kMaxPatterns; ++listed) {
    patterns = std::max(patterns, byte(kOrderAt + listed) + 1);
  }
  if (byte(kSongLengthAt) == 0 || byte(kSongLengthAt) > listed) {
    refuse_mod("this song's list of patterns is empty or damaged");
  }

  const std::size_t samples_at = kHeaderBytes + patterns * kPatternBytes;
  std::size_t size = samples_at;
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    const std::size_t at = kFirstSampleLengthAt + sample * kSampleHeaderBytes;
    size += 2 * (byte(at) << 8 | byte(at + 1));
  }
  if (bytes.size() < samples_at || bytes.size() + kForgivenBytes < size) {
    refuse_mod("this file is cut short, with " + std::to_string(bytes.size()) + " of its " +
               std::to_string(size) + " bytes");
  }
}

std::string with_usual_tag(std::string_view checked_bytes) {
  return std::string(checked_bytes).replace(kTagAt, 4, "M.K.");
}

}  // namespace scandeck
