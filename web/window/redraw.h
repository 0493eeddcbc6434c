#pragma once

#include <algorithm>
#include <utility>

#include "web/window/page.h"

namespace scandeck {

// Asks the browser for frames only while something changes, so that an idle window costs nothing.
class Redraw {
 public:
  // ImGui settles sizes, scrolling and hovering over the frames that follow a change.
  static constexpr int kFramesToSettle = 3;

  explicit Redraw(const page::Browser& browser) : browser_(browser) {}

  void request() { request_frames(kFramesToSettle); }
  void request_frames(int count) {
    frames_left_ = std::max(frames_left_, count);
    if (!std::exchange(frame_requested_, true)) browser_.request_frame();
  }

  // Returns true if this browser frame must be drawn.
  bool take_frame() {
    if (frames_left_ == 0) return false;
    --frames_left_;
    return true;
  }
  // Returns true if the page must request the next frame.
  bool end_browser_frame(bool game_running) {
    frame_requested_ = game_running || frames_left_ > 0;
    return frame_requested_;
  }

 private:
  const page::Browser& browser_;
  int frames_left_ = 0;
  bool frame_requested_ = false;
};

}  // namespace scandeck
