#include "sim/player/screen.h"

#include <utility>

namespace scandeck {

bool Screen::update(const Playback& playback) {
  if (std::exchange(revision_, playback.revision()) == playback.revision()) return false;
  const bool had_picture = picture() != nullptr;
  if (std::exchange(play_number_, playback.play_number()) != playback.play_number()) {
    painter_.reset();
  }
  if (!playback.has_frame()) return had_picture && picture() == nullptr;

  const Console& console = playback.console();
  if (!painter_) painter_ = std::make_unique<Painter>();
  painter_->paint(console.scene(), console.costs(), *picture_);
  tint_late_lines(console.costs(), *picture_);
  return true;
}

}  // namespace scandeck
