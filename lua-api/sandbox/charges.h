// What work costs, in ticks, and what data weighs, in bytes. docs/lua.md lists them for authors.
//
// Each figure follows what the program asks for, never what the allocator, the collector or the
// size of a pointer make of it. Traces depend on them: see docs/traces.md.
#pragma once

#include <cstdint>

#include "lua-api/sandbox/limits.h"

namespace scandeck::vm {

using Ticks = std::int64_t;

inline constexpr Ticks kInstructionTicks = 16;

inline constexpr Ticks kByteTicks = 1;     // allocated, compared or searched
inline constexpr Ticks kSearchTicks = 2;   // one step of a short loop in C
inline constexpr Ticks kDigitTicks = 2;    // a byte read as part of a number
inline constexpr Ticks kValueTicks = 4;    // one of a variable number of arguments or results
inline constexpr Ticks kPatternTicks = 4;  // one step of a pattern
inline constexpr Ticks kItemTicks = 8;     // an item that a library function reads or writes
inline constexpr Ticks kSourceByteTicks = 8;

inline constexpr Ticks kListItemTicks = 1 * kInstructionTicks;  // added to a table
inline constexpr Ticks kFormatTicks = 4 * kInstructionTicks;    // a number or a field to text
inline constexpr Ticks kFloatTextTicks = 12 * kInstructionTicks;
inline constexpr Ticks kPrintTicks = 20 * kInstructionTicks;
inline constexpr Ticks kYieldTicks = 2 * kInstructionTicks;
inline constexpr Ticks kUnwindTicks = 50 * kInstructionTicks;  // by an error, or a yield through C
inline constexpr Ticks kUnwoundCallTicks = 6 * kInstructionTicks;  // each call from C on the way
inline constexpr Ticks kErrorTicks = 50 * kInstructionTicks;

inline constexpr int kStringBytes = 24;  // and its length
inline constexpr int kTableBytes = 56;
inline constexpr int kValueBytes = 16;  // in a list or on a stack
inline constexpr int kKeyBytes = 32;    // with its value
inline constexpr int kFunctionBytes = 24;
inline constexpr int kUpvalueBytes = 32;
inline constexpr int kReferenceBytes = 4;  // from a function to an upvalue
inline constexpr int kCoroutineBytes = 800;
inline constexpr int kCallBytes = 16;
inline constexpr int kUserdataBytes = 24;  // and its length
inline constexpr int kCodeBytes = 88;      // a compiled function, and then its items
inline constexpr int kCodeItemBytes = 8;

}  // namespace scandeck::vm
