#pragma once

namespace scandeck {

// What the window knows of the browser and the hardware that it runs on.
struct Device {
  bool can_go_full_screen = false;
  bool touch = false;  // the main pointer is a finger
  bool full_screen = false;
  float pixel_ratio = 1;
  int gamepads = 0;
};

}  // namespace scandeck
