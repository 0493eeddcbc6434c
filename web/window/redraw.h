#pragma once

#include <algorithm>
#include <utility>

#include "web/window/page.h"

namespace scandeck {

// Asks the browser for frames only while something changes, so that an idle window costs nothing.
// A running game alone redraws it a few times a second, for its figures: without a GPU, showing a
// WebGL canvas takes most of a frame, however little of it has changed.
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

  // On each tick of a running game.
  void count_tick() {
    if (--ticks_left_ <= 0) request_frames(1);
  }
  // For something that must stay in step with the picture: draws this frame, and the next tick's.
  void follow_picture() {
    request_frames(1);
    follows_picture_ = true;
  }

  bool wanted() const { return frames_left_ > 0; }
  // Returns true if this browser frame must be drawn.
  bool take_frame() {
    if (frames_left_ == 0) return false;
    --frames_left_;
    ticks_left_ = std::exchange(follows_picture_, false) ? 1 : kTicksPerRedraw;
    return true;
  }
  // Returns true if the page must request the next frame.
  bool end_browser_frame(bool game_running) {
    frame_requested_ = game_running || frames_left_ > 0;
    return frame_requested_;
  }

 private:
  static constexpr int kTicksPerRedraw = 20;

  const page::Browser& browser_;
  int frames_left_ = 0, ticks_left_ = 0;
  bool frame_requested_ = false, follows_picture_ = false;
};

}  // namespace scandeck
