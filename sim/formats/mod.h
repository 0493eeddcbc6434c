// Four-channel ProTracker files with 31 samples.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/source_form.h"

namespace scandeck {

struct ModSample {
  static constexpr std::size_t kNameBytes = 22, kMaxBytes = 2 * 0xFFFF;

  std::string name;
  std::uint8_t finetune = 0;                         // eighths of a semitone, as a signed nibble
  std::uint8_t volume = 0;                           // 0 to 64
  std::size_t loop_start_bytes = 0, loop_bytes = 2;  // even; a loop of 2 is none
  std::string data;                                  // signed bytes, an even number

  bool operator==(const ModSample&) const = default;
};

struct ModCell {
  std::uint8_t sample = 0;   // from 1; 0 for none
  std::uint16_t period = 0;  // 12 bits; 0 for no note
  std::uint16_t effect = 0;  // 12 bits: the command, then its parameter

  bool operator==(const ModCell&) const = default;
};

struct Mod {
  static constexpr std::size_t kTitleBytes = 20, kSamples = 31, kChannels = 4, kPatternRows = 64;
  static constexpr std::size_t kMaxOrder = 128, kMaxPatterns = 128;
  using Pattern = std::array<ModCell, kPatternRows * kChannels>;  // row by row

  struct Source : SourceForm {
    std::string order_table;        // with the entries past the song's end
    std::size_t missing_bytes = 0;  // of sample data, which read as silence
    std::string trailer;
  };

  std::string title;
  std::array<ModSample, kSamples> samples;
  std::vector<std::uint8_t> order;  // pattern indices
  std::uint8_t restart = 127;       // a position in the order, in trackers other than ProTracker
  std::string tag = "M.K.";
  std::vector<Pattern> patterns;
  Source source;

  bool operator==(const Mod&) const = default;
};

// Refuses a file that cannot be played.
Mod read_mod(std::string_view bytes);
// Cuts names to the length of their fields.
std::string write_mod(const Mod& mod);

// A file stores every pattern up to the highest in its order table, even past the song's end.
std::size_t stored_pattern_count(std::string_view order_table);

}  // namespace scandeck
