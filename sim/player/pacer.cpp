#include "sim/player/pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "blitter/geometry.h"

namespace scandeck {
namespace {

constexpr double kTickMs = 1000.0 / kVideoFramesPerSecond;
constexpr double kJitterMs = 3;  // a frame this early still ticks
constexpr double kStallMs = 1.5 * kTickMs;
constexpr double kMeasureMs = 1000;
constexpr int kThrottledBelow = 55;

}  // namespace

bool Pacer::tick_due(double now_ms) {
  const std::optional<double> last_ms = std::exchange(last_ms_, now_ms);
  if (!last_ms) {
    measured_since_ms_ = now_ms;
    return false;
  }
  const double elapsed_ms = now_ms - *last_ms;
  if (elapsed_ms <= 0) return false;
  credit_ms_ += elapsed_ms;
  if (credit_ms_ < kTickMs - kJitterMs) return false;
  credit_ms_ = elapsed_ms > kStallMs ? 0 : std::min(credit_ms_ - kTickMs, kTickMs - kJitterMs);
  measure_rate(now_ms);
  return true;
}

void Pacer::measure_rate(double now_ms) {
  ++measured_ticks_;
  const double span_ms = now_ms - measured_since_ms_;
  if (span_ms < kMeasureMs) return;
  const int rate = static_cast<int>(std::lround(1000 * measured_ticks_ / span_ms));
  throttled_rate_ = rate < kThrottledBelow ? std::optional(rate) : std::nullopt;
  measured_since_ms_ = now_ms;
  measured_ticks_ = 0;
}

}  // namespace scandeck
