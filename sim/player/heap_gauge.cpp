#include "sim/player/heap_gauge.h"

#include <utility>

namespace scandeck {
namespace {

// Samples are a second apart, and one more for each so many bytes.
constexpr int kBytesPerSecondOfWait = 512 * 1024;

}  // namespace

void HeapGauge::update(const Playback& playback) {
  if (playback.timeline() == nullptr || playback.revision() == revision_ || playback.scrubbing)
    return;
  const int frames_since = playback.timeline()->position() - position_;
  const bool due =
      position_ == 0 || frames_since < 0 ||
      frames_since >= kVideoFramesPerSecond * (1 + live_bytes_ / kBytesPerSecondOfWait);
  if (due || !playback.running() || playback.play_number() != play_number_) return weigh(playback);

  // The console weighs a growing heap by itself, so a new peak is a sample that costs nothing.
  const std::int64_t peak_bytes = playback.console().sandbox().peak_live_bytes();
  if (peak_bytes > std::exchange(console_peak_bytes_, peak_bytes)) live_bytes_ = peak_bytes;
}

void HeapGauge::weigh(const Playback& playback) {
  Timeline& timeline = *playback.timeline();
  play_number_ = playback.play_number();
  revision_ = playback.revision();
  position_ = timeline.position();
  live_bytes_ = 0;
  if (position_ == 0) return;
  timeline.look_at_last_good_frame([&](Console& console) {
    live_bytes_ = console.sandbox().weigh_live_bytes();
    console_peak_bytes_ = console.sandbox().peak_live_bytes();
  });
}

}  // namespace scandeck
