#pragma once

#include <optional>

namespace scandeck {

// Picks the browser's frames on which the console's 60 Hz clock ticks. It keeps the phase, so a
// fast display gives 60 ticks a second, and it ticks once at most, so a slow one slows the game.
class Pacer {
 public:
  bool tick_due(double now_ms);
  // After a pause, so that the time away counts for nothing.
  void reset() { *this = {}; }

  // The ticks a second that the browser lately allowed, if they fall clearly short.
  std::optional<int> throttled_rate() const { return throttled_rate_; }

 private:
  void measure_rate(double now_ms);

  std::optional<double> last_ms_;
  double credit_ms_ = 0;
  double measured_since_ms_ = 0;
  int measured_ticks_ = 0;
  std::optional<int> throttled_rate_;
};

}  // namespace scandeck
