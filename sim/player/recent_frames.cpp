#include "sim/player/recent_frames.h"

#include <algorithm>

namespace scandeck {

void RecentFrames::add(const FrameStats& stats) {
  while (video_frames_ >= kHeldVideoFrames) {
    video_frames_ -= frames_.front().video_frames;
    frames_.pop_front();
  }
  frames_.push_back(stats);
  video_frames_ += stats.video_frames;
}

void RecentFrames::clear() {
  frames_.clear();
  video_frames_ = 0;
}

FrameStats RecentFrames::worst() const {
  FrameStats worst;
  for (const FrameStats& frame : frames_) {
    if (frame.worst_line_cycles >= worst.worst_line_cycles) worst.worst_line_y = frame.worst_line_y;
    for (int FrameStats::* figure :
         {&FrameStats::worst_line_cycles, &FrameStats::instructions, &FrameStats::video_frames,
          &FrameStats::late_lines, &FrameStats::late_sprites, &FrameStats::dropped_sprites,
          &FrameStats::pool_used_bytes}) {
      worst.*figure = std::max(worst.*figure, frame.*figure);
    }
  }
  return worst;
}

}  // namespace scandeck
