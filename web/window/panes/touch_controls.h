#pragma once

#include <cstdint>
#include <map>

#include "sim/player/controls.h"
#include "web/window/device.h"
#include "web/window/logic/touch_pad.h"

namespace scandeck {

// Draws the touch pad, and tracks the fingers on it.
class TouchControls {
 public:
  TouchControls(Controls& controls, const Device& device) : controls_(controls), device_(device) {}

  void draw(Area area);
  void hide() { pad_ = {}; }  // until it is drawn again
  // A finger lands, moves or lifts. Returns false if it did not land on the pad.
  bool take_finger(int finger, float x, float y, bool down);

 private:
  enum class LandedOn : std::uint8_t { kCross, kKeys };

  Controls& controls_;
  const Device& device_;
  TouchPad pad_;  // as last drawn
  std::map<int, LandedOn> fingers_;
};

}  // namespace scandeck
