// The lines of Lua that make a frame's scanlines late.
#pragma once

#include <vector>

#include "sim/console/console.h"

namespace scandeck {

struct LateCall {
  SourceLine origin;
  int y = 0;       // the late scanline on which it spends most
  int cycles = 0;  // there
};

// The calls on the worst scanline of each run of late ones, each once. One that spends under a
// twentieth of the budget there is left out, unless none spends more.
std::vector<LateCall> find_late_calls(const Console& console, const CallOrigins& origins);

}  // namespace scandeck
