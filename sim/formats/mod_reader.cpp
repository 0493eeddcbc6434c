#include <algorithm>
#include <cstdint>

#include "sim/formats/bytes.h"
#include "sim/formats/mod.h"
#include "sim/formats/problems.h"

namespace scandeck {
namespace {

constexpr std::size_t kSampleHeaderBytes = 30, kCellBytes = 4;
constexpr std::size_t kSongLengthAt = 950, kOrderAt = 952, kTagAt = 1080, kHeaderBytes = 1084;
// Many songs in circulation lack the last few bytes of their last sample, and every player copes.
constexpr std::size_t kForgivenBytes = 256;

[[noreturn]] void refuse_mod(const std::string& cause) {
  refuse(0, cause + "; save it again from a tracker as a four-channel ProTracker MOD");
}

std::string describe_non_mod(std::string_view bytes) {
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

// Returns 0 if the tag is not a MOD's.
int channels_of(std::string_view tag) {
  const auto digit = [&](int at) { return tag[at] >= '0' && tag[at] <= '9' ? tag[at] - '0' : 0; };
  if (tag == "M.K." || tag == "M!K!" || tag == "M&K!" || tag == "N.T.") return 4;
  if (tag == "OCTA" || tag == "OKTA" || tag == "CD81") return 8;
  if (tag.ends_with("CHN")) return digit(0);
  if (tag.ends_with("CH")) return 10 * digit(0) + digit(1);
  return tag.starts_with("FLT") || tag.starts_with("TDZ") ? digit(3) : 0;
}

std::string read_name(std::string_view field) {
  return std::string(field.substr(0, field.find_last_not_of('\0') + 1));
}

// The order table up to its first entry that cannot be a pattern's index.
std::string_view valid_entries(std::string_view table) {
  const auto is_invalid = [](unsigned char entry) { return entry >= Mod::kMaxPatterns; };
  return {table.begin(), std::ranges::find_if(table, is_invalid)};
}

std::size_t sample_size(std::string_view header) { return 2 * read_big_endian(header, 22, 2); }

ModSample take_sample(std::string_view header, std::string_view& data) {
  ModSample sample{.name = read_name(header.substr(0, ModSample::kNameBytes)),
                   .finetune = static_cast<std::uint8_t>(header[24]),
                   .volume = static_cast<std::uint8_t>(header[25]),
                   .loop_start_bytes = 2 * read_big_endian(header, 26, 2),
                   .loop_bytes = 2 * read_big_endian(header, 28, 2),
                   .data = std::string(data.substr(0, sample_size(header)))};
  data.remove_prefix(sample.data.size());
  sample.data.resize(sample_size(header));
  return sample;
}

std::vector<Mod::Pattern> read_patterns(std::string_view bytes, std::size_t count) {
  std::vector<Mod::Pattern> patterns(count);
  for (Mod::Pattern& pattern : patterns) {
    for (ModCell& cell : pattern) {
      // The sample's high nibble, the period, the sample's low nibble, the effect.
      const std::uint32_t bits = read_big_endian(bytes, 0, kCellBytes);
      cell.sample = (bits >> 24 & 0xF0) | (bits >> 12 & 15);
      cell.period = bits >> 16 & 0xFFF;
      cell.effect = bits & 0xFFF;
      bytes.remove_prefix(kCellBytes);
    }
  }
  return patterns;
}

}  // namespace

std::size_t stored_pattern_count(std::string_view order_table) {
  const std::string_view entries = valid_entries(order_table);
  return entries.empty() ? 0 : std::ranges::max(entries) + 1;
}

Mod read_mod(std::string_view bytes) {
  const int channels = bytes.size() < kHeaderBytes ? 0 : channels_of(bytes.substr(kTagAt, 4));
  if (channels == 0) refuse_mod(describe_non_mod(bytes));
  if (channels != 4) {
    refuse_mod("the console has 4 channels for music, and this song has " +
               std::to_string(channels));
  }

  Mod mod{.title = read_name(bytes.substr(0, Mod::kTitleBytes)),
          .restart = static_cast<std::uint8_t>(bytes[kSongLengthAt + 1]),
          .tag = std::string(bytes.substr(kTagAt, 4))};
  const std::string_view table = bytes.substr(kOrderAt, Mod::kMaxOrder);
  const std::size_t length = read_big_endian(bytes, kSongLengthAt, 1);
  if (length == 0 || length > valid_entries(table).size()) {
    refuse_mod("this song's list of patterns is empty or damaged");
  }
  mod.order.assign(table.begin(), table.begin() + length);
  mod.source.order_table = table;

  const auto sample_header = [&](std::size_t index) {
    return bytes.substr(Mod::kTitleBytes + index * kSampleHeaderBytes, kSampleHeaderBytes);
  };
  const std::size_t pattern_count = stored_pattern_count(table);
  const std::size_t samples_at =
      kHeaderBytes + pattern_count * Mod::kPatternRows * Mod::kChannels * kCellBytes;
  std::size_t size = samples_at;
  for (std::size_t i = 0; i < Mod::kSamples; ++i) size += sample_size(sample_header(i));
  if (bytes.size() < samples_at || bytes.size() + kForgivenBytes < size) {
    refuse_mod("this file is cut short, with " + std::to_string(bytes.size()) + " of its " +
               std::to_string(size) + " bytes");
  }

  mod.patterns = read_patterns(bytes.substr(kHeaderBytes), pattern_count);
  std::string_view rest = bytes.substr(samples_at);
  for (std::size_t i = 0; i < Mod::kSamples; ++i) {
    mod.samples[i] = take_sample(sample_header(i), rest);
  }
  mod.source.missing_bytes = size - std::min(size, bytes.size());
  mod.source.trailer = rest;
  return mod;
}

}  // namespace scandeck
