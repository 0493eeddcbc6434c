// An object's custom properties, flattened: a class's members get names such as "stats.speed".
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sim/formats/json_value.h"

namespace scandeck {

using TiledProperties = std::vector<std::pair<std::string, JsonScalar>>;  // in file order

// Takes an object's "properties". Refuses bad ones.
TiledProperties read_tiled_properties(const Json& list);

// Properties are matched by name. Those that the object had keep their place and, if their kind of
// value is the same, their declared type, such as "color". New ones go last.
void write_tiled_properties(const TiledProperties& properties, const JsonSource& source,
                            JsonValue& object);

}  // namespace scandeck
