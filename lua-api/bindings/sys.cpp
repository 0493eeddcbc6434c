#include <algorithm>

#include "lua-api/bindings/functions.h"

namespace scandeck {

int sys_score(const Call& call) {
  Score& score = call.devices.state.score;
  const std::int64_t points = call.integer(1, "an integer");
  score.last_announced = points;
  if (call.boolean_or(2, false)) {
    score.best_finished = std::max(points, score.best_finished.value_or(points));
  }
  return 0;
}

int sys_frame(const Call& call) { return call.give(call.devices.state.frame); }

}  // namespace scandeck
