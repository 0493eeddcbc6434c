#include <algorithm>

#include "sim/formats/bytes.h"
#include "sim/formats/mod.h"

namespace scandeck {
namespace {

std::string name_field(std::string name, std::size_t size) {
  name.resize(size);
  return name;
}

std::string count_of_words(std::size_t bytes) {
  require_writable(bytes % 2 == 0 && bytes <= ModSample::kMaxBytes,
                   "a MOD sample and its loop have an even number of bytes, up to 131,070");
  return big_endian(bytes / 2, 2);
}

std::string order_table(const Mod& mod) {
  require_writable(!mod.order.empty() && mod.order.size() <= Mod::kMaxOrder,
                   "a MOD file plays 1 to 128 patterns");
  require_writable(
      std::ranges::max(mod.order) < mod.patterns.size() && mod.patterns.size() <= Mod::kMaxPatterns,
      "a MOD file holds up to 128 patterns, and plays only those");
  std::string table = name_field(mod.source.order_table, Mod::kMaxOrder);
  std::ranges::copy(mod.order, table.begin());
  if (stored_pattern_count(table) == mod.patterns.size()) return table;
  table = name_field(table.substr(0, mod.order.size()), Mod::kMaxOrder);
  if (stored_pattern_count(table) == mod.patterns.size()) return table;
  // The last pattern is not played, so it is listed past the song's end.
  require_writable(mod.order.size() < Mod::kMaxOrder,
                   "a MOD file that plays 128 patterns must play its last one");
  table[mod.order.size()] = static_cast<char>(mod.patterns.size() - 1);
  return table;
}

}  // namespace

std::string write_mod(const Mod& mod) {
  std::string bytes = name_field(mod.title, Mod::kTitleBytes);
  for (const ModSample& sample : mod.samples) {
    bytes += name_field(sample.name, ModSample::kNameBytes) + count_of_words(sample.data.size());
    bytes += {static_cast<char>(sample.finetune), static_cast<char>(sample.volume)};
    bytes += count_of_words(sample.loop_start_bytes) + count_of_words(sample.loop_bytes);
  }
  bytes += {static_cast<char>(mod.order.size()), static_cast<char>(mod.restart)};
  bytes += order_table(mod) + name_field(mod.tag, 4);
  for (const Mod::Pattern& pattern : mod.patterns) {
    for (const auto& [sample, period, effect] : pattern) {
      require_writable((period | effect) <= 0xFFF, "a MOD's periods and effects have 12 bits");
      bytes += big_endian((sample & 0xF0U) << 24 | period << 16 | (sample & 15) << 12 | effect, 4);
    }
  }
  const std::size_t samples_at = bytes.size();
  for (const ModSample& sample : mod.samples) bytes += sample.data;

  const std::size_t missing = mod.source.missing_bytes;
  if (missing <= bytes.size() - samples_at &&
      bytes.find_first_not_of('\0', bytes.size() - missing) == std::string::npos) {
    bytes.resize(bytes.size() - missing);
  }
  return bytes + mod.source.trailer;
}

}  // namespace scandeck
