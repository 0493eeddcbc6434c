#pragma once

#include <cstdint>

#include "sim/player/playback.h"

namespace scandeck {

// The game's live Lua data. It is exact while the playback stands still. Weighing copies and
// collects the heap, so a running game is sampled, and less often the more it holds.
class HeapGauge {
 public:
  void update(const Playback& playback);
  std::int64_t live_bytes() const { return live_bytes_; }

 private:
  void weigh(const Playback& playback);

  std::int64_t live_bytes_ = 0;
  std::int64_t console_peak_bytes_ = 0;  // as last seen
  // The playback when it was weighed.
  std::uint32_t play_number_ = 0, revision_ = 0;
  int position_ = 0;
};

}  // namespace scandeck
