#pragma once

#include <deque>

#include "sim/console/console.h"

namespace scandeck {

// A peak hold over the latest frames, so that a spike of one frame stays long enough to be read.
class RecentFrames {
 public:
  static constexpr int kHeldVideoFrames = 90;

  void add(const FrameStats& stats);
  void clear();

  // Each figure's maximum. `worst_line_y` comes from the newest frame with the most
  // `worst_line_cycles`.
  FrameStats worst() const;

 private:
  std::deque<FrameStats> frames_;
  int video_frames_ = 0;
};

}  // namespace scandeck
