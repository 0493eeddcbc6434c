#pragma once

#include <cstdint>
#include <string>

#include "sim/player/playback.h"
#include "web/window/logic/area.h"

namespace scandeck {

// The banner along the top of the screen. It stays until it is closed or another play begins.
class Message {
 public:
  explicit Message(const Playback& playback) : playback_(playback) {}

  void show(const std::string& text);  // an empty text closes it
  std::string text() const { return play_number_ == playback_.play_number() ? text_ : ""; }
  void draw(Area screen);

 private:
  const Playback& playback_;
  std::string text_;
  std::uint32_t play_number_ = 0;
};

}  // namespace scandeck
