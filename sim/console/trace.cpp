#include "sim/console/trace.h"

#include <algorithm>

namespace scandeck {
namespace {

constexpr std::string_view kMagic = "SCANTR";

struct Field {
  std::size_t offset, size;
};
constexpr Field kVersion{6, 2}, kGameHash{8, 32}, kFrames{40, 4}, kHasScore{44, 1}, kScore{45, 8},
    kRecordBytes{53, 3}, kChecksum{56, 8};
constexpr std::size_t kHeaderBytes = 64;

std::uint64_t get(std::string_view bytes, Field field) {
  std::uint64_t value = 0;
  for (std::size_t i = field.size; i-- > 0;) {
    value = value << 8 | static_cast<std::uint8_t>(bytes[field.offset + i]);
  }
  return value;
}

void put(std::string& bytes, Field field, std::uint64_t value) {
  for (std::size_t i = 0; i < field.size; ++i) {
    bytes[field.offset + i] = static_cast<char>(value >> (8 * i));
  }
}

// The start of the file's SHA-256, taken with this field zero.
void seal(std::string& bytes) {
  put(bytes, kChecksum, 0);
  const Sha256 hash = sha256(bytes);
  std::copy_n(hash.begin(), kChecksum.size, bytes.begin() + kChecksum.offset);
}

// A record is a LEB128 number, (frames since the last record) * 2 + pad, then the buttons now held.
void append_records(std::string& bytes, const Inputs& inputs) {
  Pads held{};
  std::size_t last_frame = 0;
  for (std::size_t frame = 0; frame < inputs.size(); ++frame) {
    for (std::size_t pad = 0; pad < held.size(); ++pad) {
      if (inputs[frame][pad] == held[pad]) continue;
      held[pad] = inputs[frame][pad];
      std::size_t number = (frame - last_frame) * 2 + pad;
      for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
      bytes += static_cast<char>(number);
      bytes += static_cast<char>(held[pad]);
      last_frame = frame;
    }
  }
}

// Stops at the first record that makes no sense; the caller finds that by writing the result again.
Inputs read_records(std::string_view records, std::size_t frames) {
  Inputs inputs;
  Pads held{};
  std::size_t number = 0;
  int shift = 0;
  for (std::size_t at = 0; at + 1 < records.size() && shift <= 14; ++at) {
    number |= static_cast<std::size_t>(records[at] & 0x7F) << shift;
    shift += 7;
    if ((records[at] & 0x80) != 0) continue;
    inputs.resize(std::min(inputs.size() + number / 2, frames), held);
    held[number % 2] = static_cast<Buttons>(records[++at]);
    number = shift = 0;
  }
  inputs.resize(frames, held);
  return inputs;
}

Refusal truncated(std::size_t size) {
  return {"truncated", "the trace is truncated: it ends after " + std::to_string(size) + " bytes"};
}

Refusal altered(const std::string& evidence) {
  return {"altered", "the trace was altered or damaged: " + evidence};
}

}  // namespace

Refusal trace_too_long() {
  return {"too-long", "the trace covers more than the limit of " +
                          std::to_string(kMaxTraceVideoFrames) + " video frames (two hours)"};
}

std::string write_trace(const Trace& trace) {
  std::string bytes(kMagic);
  bytes.resize(kHeaderBytes);
  append_records(bytes, trace.inputs);
  put(bytes, kVersion, kTraceFormatVersion);
  std::ranges::copy(trace.game_hash, bytes.begin() + kGameHash.offset);
  put(bytes, kFrames, trace.inputs.size());
  put(bytes, kHasScore, trace.claimed_score ? 1 : 0);
  put(bytes, kScore, trace.claimed_score.value_or(0));
  put(bytes, kRecordBytes, bytes.size() - kHeaderBytes);
  seal(bytes);
  return bytes;
}

std::variant<Trace, Refusal> read_trace(std::string_view bytes) {
  if (!kMagic.starts_with(bytes.substr(0, kMagic.size()))) {
    return Refusal{"not-a-trace", "this is not a Scandeck trace"};
  }
  if (bytes.size() < kVersion.offset + kVersion.size) return truncated(bytes.size());
  if (const std::uint64_t version = get(bytes, kVersion); version > kTraceFormatVersion) {
    return Refusal{"newer-format", "the trace has format version " + std::to_string(version) +
                                       ", newer than the " + std::to_string(kTraceFormatVersion) +
                                       " that this Scandeck reads; upgrade Scandeck"};
  }
  if (bytes.size() > kMaxTraceBytes) return trace_too_long();
  if (bytes.size() < kHeaderBytes || bytes.size() - kHeaderBytes < get(bytes, kRecordBytes)) {
    return truncated(bytes.size());
  }
  std::string sealed(bytes);
  seal(sealed);
  if (sealed != bytes) return altered("its checksum does not match");
  if (get(bytes, kFrames) > kMaxTraceVideoFrames) return trace_too_long();

  Trace trace{.inputs = read_records(bytes.substr(kHeaderBytes), get(bytes, kFrames))};
  std::copy_n(bytes.begin() + kGameHash.offset, kGameHash.size, trace.game_hash.begin());
  if (get(bytes, kHasScore) != 0)
    trace.claimed_score = static_cast<std::int64_t>(get(bytes, kScore));
  if (write_trace(trace) != bytes) return altered("it is not in the form that Scandeck writes");
  return trace;
}

std::variant<Trace, Refusal> read_trace_of(const Sha256& game_hash, std::string_view bytes) {
  std::variant<Trace, Refusal> result = read_trace(bytes);
  const Trace* trace = std::get_if<Trace>(&result);
  if (trace == nullptr || trace->game_hash == game_hash) return result;
  constexpr int kShownDigits = 12;
  return Refusal{"other-game", "the trace was recorded on other game files: its game's hash is " +
                                   to_hex(trace->game_hash).substr(0, kShownDigits) +
                                   ", and this one's " + to_hex(game_hash).substr(0, kShownDigits)};
}

}  // namespace scandeck
