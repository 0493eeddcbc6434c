#pragma once

#include <optional>

#include "sim/console/run.h"

namespace scandeck {

// Fails live data past the heap's limit, after start-up or at the run's last whole frame. The
// console weighs it only after each MiB allocated, so it may stop the game minutes later, at any
// line.
std::optional<Diagnostic> check_heap(Run& run);

}  // namespace scandeck
