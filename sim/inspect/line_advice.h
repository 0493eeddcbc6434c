// A line's bill summed by draw call, and what would lower it.
#pragma once

#include <string>
#include <vector>

#include "lua-api/devices.h"

namespace scandeck {

// What one line of Lua spent on one kind of thing.
struct Spender {
  SourceLine origin;  // none for the background pass
  std::string what;   // "game/ship", "rectangle", "glyph", "text cell" or "background pass"
  std::string rate;   // "solid", "keyed" or "BEHIND"; empty for the last two
  int count = 0, pixels = 0, cycles = 0;
};

struct LineAdvice {
  std::vector<Spender> spenders;  // the draw calls from the dearest down, then the background pass
  std::vector<std::string> remedies;
};

LineAdvice advise_on_line(const Scene& scene, const Names& names, const CallOrigins& origins,
                          int y);

}  // namespace scandeck
