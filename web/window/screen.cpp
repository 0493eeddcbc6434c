#include "web/window/screen.h"

#include <utility>

namespace scandeck {

void Screen::update(const Playback& playback) {
  if (std::exchange(revision_, playback.revision()) == playback.revision()) return;
  if (std::exchange(play_number_, playback.play_number()) != playback.play_number()) {
    painter_.reset();  // a painter serves one game's art
    blank_ = true;
  }
  if (playback.timeline() == nullptr) return;
  const Console& console = playback.console();
  if (console.stopped() || console.frames_played() == 0) return;

  if (!painter_) painter_ = std::make_unique<Painter>();
  painter_->paint(console.scene(), console.costs(), *picture_);
  tint_late_lines(console.costs(), *picture_);
  texture_.upload(kScreenWidth, kScreenHeight, picture_->pixels.data());
  blank_ = false;
}

}  // namespace scandeck
