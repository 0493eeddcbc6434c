#pragma once

#include "sim/player/controls.h"
#include "web/window/device.h"
#include "web/window/logic/area.h"

namespace scandeck {

// The keys: in brief under the lists, and in full in the help panel.
class Help {
 public:
  Help(Controls& controls, const Device& device) : controls_(controls), device_(device) {}

  bool is_open() const { return open_; }
  void set_open(bool open) { open_ = open; }

  void draw(Area window);
  void draw_key_legend(Area area) const;

 private:
  Buttons held_buttons() const { return controls_.held()[0] | controls_.held()[1]; }

  Controls& controls_;
  const Device& device_;
  bool open_ = false;
  float text_height_px_ = 0;  // as last drawn
};

}  // namespace scandeck
