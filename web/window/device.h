#pragma once

namespace scandeck {

// What the window knows of the browser and the hardware that it runs on.
struct Device {
  bool embedded = false;  // `&embed=1`
  bool can_go_full_screen = false;
  bool touch = false;  // the game is played with fingers
  bool full_screen = false;
  float pixel_ratio = 1;
  int gamepads = 0;

  bool screen_only() const { return embedded || full_screen; }
};

}  // namespace scandeck
