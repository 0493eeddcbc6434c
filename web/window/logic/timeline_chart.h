#pragma once

#include <span>
#include <vector>

#include "sim/inspect/timeline.h"

namespace scandeck {

// A play's marks, merged into few enough buckets to be drawn on every frame however long it is.
class TimelineChart {
 public:
  static constexpr int kMaxBuckets = 4096;

  // Call it after every truncation of the play, before it has grown back to its old length.
  void update(std::span<const FrameMark> marks);

  // The worst of frames `first` to `end`, rounded out to whole buckets.
  FrameMark worst_of(int first, int end) const;

 private:
  std::vector<FrameMark> buckets_;
  int frames_ = 0;
  int frames_per_bucket_ = 1;
};

}  // namespace scandeck
