#include "sim/player/sound.h"

#include <utility>

namespace scandeck {

void Sound::tick(const Playback& playback, bool new_frame) {
  if (new_frame) {
    frame_revision_ = playback.revision();
    video_frame_index_ = 0;
  } else if (frame_revision_ == playback.revision()) {
    ++video_frame_index_;
  } else {
    return silence();  // the game has stopped, or is fast-forwarding
  }
  if (!mixer_ || mixer_play_number_ != playback.play_number()) {
    silence();
    mixer_.emplace(playback.console().game());
    mixer_play_number_ = playback.play_number();
  }
  sink_.play(mixer_->mix(playback.console(), video_frame_index_));
  playing_ = true;
}

void Sound::silence() {
  if (std::exchange(playing_, false)) sink_.silence();
}

}  // namespace scandeck
