#pragma once

#include <optional>

namespace scandeck {

// Picks the display's frames on which the console's 60 Hz clock ticks. It keeps the phase, so a
// fast display gives 60 ticks a second. It ticks at most once a frame, so a slow one slows the
// game.
class Pacer {
 public:
  bool tick_due(double now_ms);
  // Call it after a pause, so that the paused time is not counted.
  void reset() { *this = {}; }

  // The ticks in the last second, if they were clearly fewer than 60.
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
