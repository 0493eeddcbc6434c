// Lua's limits. Traces depend on them: docs/traces.md says how they may change.
#pragma once

namespace scandeck {

inline constexpr int kLuaInstructionsPerVideoFrame = 80'000;  // assumed: about 50 cycles each
inline constexpr int kFrameLimitVideoFrames = 60;
inline constexpr int kStartLimitVideoFrames = 600;

inline constexpr int kLuaHeapBytes = 4 * 1024 * 1024;  // assumed
inline constexpr int kBytesBetweenWeighings = 1 << 20;

}  // namespace scandeck
