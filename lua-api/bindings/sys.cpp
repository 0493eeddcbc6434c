#include "lua-api/bindings/functions.h"

namespace scandeck {

int sys_score(const Call& call) {
  DeviceState& state = call.devices.state;
  const std::int64_t points = call.integer(1, "an integer");
  state.score.announce(points, call.boolean_or(2, false), state.frame);
  return 0;
}

int sys_frame(const Call& call) { return call.give(call.devices.state.frame); }

}  // namespace scandeck
