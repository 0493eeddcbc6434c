#pragma once

#include "web/window/page.h"

namespace scandeck {

// The mute button and the volume slider. Both settings are saved as preferences.
class Volume {
 public:
  Volume(const page::Speaker& speaker, const page::Preferences& preferences);

  void toggle_mute();
  void draw_mute_button(Area area);
  void draw_slider(Area area);

 private:
  bool silent() const { return !available_ || muted_ || level_ == 0; }
  void set(float level, bool muted);
  void apply() const;

  const page::Speaker& speaker_;
  const page::Preferences& preferences_;
  bool available_;
  float level_;  // the slider's position, 0 to 1
  bool muted_;
};

}  // namespace scandeck
