// What the status bar says. Each figure is the worst of the latest frames, so that a spike of one
// frame stays long enough to be read.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "sim/console/console.h"

namespace scandeck {

struct StatusFigure {
  enum class Level : std::uint8_t { kFine, kNear, kOver };

  std::string label, value, detail;  // "Worst line", "105%", "at line 204"
  Level level = Level::kFine;
  std::optional<float> share;  // of its budget, if it has one
  const char* help = "";
};

class RecentFrames {
 public:
  static constexpr int kHeldVideoFrames = 90;

  void add(const FrameStats& stats);
  void clear();

  // Each figure at its worst. The line's number goes with its cycles.
  FrameStats worst() const;

 private:
  std::deque<FrameStats> frames_;
  int video_frames_ = 0;
};

// In the bar's order, the line load first.
std::vector<StatusFigure> status_figures(const FrameStats& stats);

}  // namespace scandeck
