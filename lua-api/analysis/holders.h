// Names what holds most of a game's data. The game can observe none of this.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lua-api/sandbox/sandbox.h"

namespace scandeck {

struct HeapHolder {
  std::string path;  // such as "world.grid"
  std::string file;  // of the local variable that starts the path, or else main.lua
  std::int64_t bytes = 0;
};

// The few heaviest, heaviest first. Data that several variables share counts for the one with the
// shortest path to it. Call it between frames of a game that has not stopped.
std::vector<HeapHolder> largest_holders(const Sandbox& sandbox);

}  // namespace scandeck
