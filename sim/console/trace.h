// A trace is a play's inputs from frame 0, with the score that it claims. docs/traces.md gives the
// bytes. A play has exactly one encoding, so equal plays are equal files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lua-api/pads.h"
#include "sim/assets/sha256.h"

namespace scandeck {

inline constexpr int kTraceFormatVersion = 1;
inline constexpr int kMaxTraceVideoFrames = 432'000;  // two hours
// No trace is longer, even with both pads changing on every frame.
inline constexpr int kMaxTraceBytes = 64 + 4 * kMaxTraceVideoFrames;

using Inputs = std::vector<Pads>;  // one per logical frame

struct Trace {
  Sha256 game_hash{};
  std::optional<std::int64_t> claimed_score;
  Inputs inputs;
};

// Why a trace is not believed.
struct Refusal {
  std::string_view reason;  // one word for programs, such as "truncated"
  std::string message;
};

std::string write_trace(const Trace& trace);
std::variant<Trace, Refusal> read_trace(std::string_view bytes);
// Also refuses a trace that was recorded on other files.
std::variant<Trace, Refusal> read_trace_of(const Sha256& game_hash, std::string_view bytes);

Refusal trace_too_long();

}  // namespace scandeck
