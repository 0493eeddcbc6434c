#include "lua-api/bindings/functions.h"

namespace scandeck {
namespace {

Buttons buttons_of_player(const Call& call, Pads pads) {
  if (!call.has(1)) return pads[0] | pads[1];
  const std::int64_t player = call.integer(1, "1 or 2");
  if (player != 1 && player != 2) call.reject(1, "1 or 2");
  return pads[player - 1];
}

}  // namespace

int pad_get(const Call& call) {
  return call.give(buttons_of_player(call, call.devices.state.held));
}

int pad_pressed(const Call& call) {
  const DeviceState& state = call.devices.state;
  return call.give(buttons_of_player(call, state.held) &
                   ~buttons_of_player(call, state.held_before));
}

}  // namespace scandeck
