#include "web/window/logic/timeline_chart.h"

#include <algorithm>

namespace scandeck {
namespace {

void merge(FrameMark& worst, const FrameMark& mark) {
  worst.worst_line_cycles = std::max(worst.worst_line_cycles, mark.worst_line_cycles);
  worst.video_frames = std::max(worst.video_frames, mark.video_frames);
  worst.late_sprites |= mark.late_sprites;
}

}  // namespace

void TimelineChart::update(std::span<const FrameMark> marks) {
  const int frames = static_cast<int>(marks.size());
  int frames_per_bucket = 1;
  while (frames > frames_per_bucket * kMaxBuckets) frames_per_bucket *= 2;
  // The last frame may have been played again with other buttons.
  const int unchanged = std::max(0, std::min(frames_, frames - 1));
  buckets_.resize(frames_per_bucket == frames_per_bucket_ ? unchanged / frames_per_bucket : 0);
  frames_ = frames;
  frames_per_bucket_ = frames_per_bucket;
  for (int frame = static_cast<int>(buckets_.size()) * frames_per_bucket; frame < frames; ++frame) {
    if (frame % frames_per_bucket == 0) buckets_.emplace_back();
    merge(buckets_.back(), marks[frame]);
  }
}

FrameMark TimelineChart::worst_of(int first, int end) const {
  FrameMark worst;
  end = std::min(end, frames_);
  if (first >= end) return worst;
  for (int i = first / frames_per_bucket_; i * frames_per_bucket_ < end; ++i)
    merge(worst, buckets_[i]);
  return worst;
}

}  // namespace scandeck
