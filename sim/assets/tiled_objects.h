#pragma once

#include <cstdint>

#include "lua-api/names.h"
#include "sim/assets/json.h"

namespace scandeck {

// One object of a Tiled object layer, moved by the offset of that layer and its groups. Refuses a
// bad one.
MapObject read_tiled_object(const Json& json, MapObject::Point offset, std::int64_t first_gid);

// The tile that a global id names, flips apart; -1 for none.
int tile_of_gid(std::uint32_t gid, std::int64_t first_gid, int line);

}  // namespace scandeck
