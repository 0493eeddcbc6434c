// Writes the way to a value as Lua would, such as `enemies[3].x`, one step at a time.
#pragma once

#include <cstdint>
#include <string>

#include "lua-api/sandbox/internals.h"

namespace scandeck::vm {

// How a value is reached from the object that holds it.
struct Step {
  enum Kind : std::uint8_t { kKey, kInKey, kMetatable, kVariable, kSlot, kModule, kWithin };
  Kind kind = kWithin;
  TValue key = {};                 // or a slot's number
  const char* variable = nullptr;  // a local or an upvalue, whose name starts a path afresh
  const CallInfo* call = nullptr;  // that has the slot
  const char* file = nullptr;      // that has the upvalue
};

// Makes a slot of a stack the local that it is, if any. This searches, so it is left until needed.
Step name_slot(const Step& step);

std::string extend_path(const std::string& path, const Step& step);

}  // namespace scandeck::vm
