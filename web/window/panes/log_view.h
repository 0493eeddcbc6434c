#pragma once

#include <cstdint>
#include <string>

#include "sim/player/playback.h"
#include "web/window/logic/area.h"
#include "web/window/logic/log_rows.h"

namespace scandeck {

// What the game has printed up to the frame on the screen. It follows the end while it is there.
class LogView {
 public:
  explicit LogView(const Playback& playback) : playback_(playback) {}

  // These need an open game.
  int prints() const;
  std::string text() const;
  float wanted_height() const;
  void draw(Area area);

 private:
  const Playback& playback_;
  LogRows rows_;
  // When it was last drawn.
  std::uint32_t play_number_ = 0;
  int window_frame_ = 0;
};

}  // namespace scandeck
