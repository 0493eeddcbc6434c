// The sound chip. It follows the console, and nothing flows back.
//
//   Music ---------> Song (libxmp) ---+
//   EffectCommand -> 4 Voices --------+--> Limiter --> 800 samples for each video frame
//
// It is not in a snapshot. Asked for any video frame but the next one, it drops the effects
// that were playing and seeks the music to that frame, so a host needs no call to rewind it.
// A file is decoded when it is first played.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lua-api/sound_commands.h"
#include "sim/assets/game.h"
#include "sim/audio/effect.h"
#include "sim/audio/limiter.h"
#include "sim/audio/song.h"

namespace scandeck {

class Console;

class Mixer {
 public:
  // The game has loaded without errors, and outlives the mixer.
  explicit Mixer(const Game& game) : game_(game) {}

  // A slow frame lasts several video frames. `part` counts those of the last frame, from 0.
  const PcmFrame& mix(const Console& console, int part);

  // `started` are the effects that begin with this video frame.
  const PcmFrame& mix(std::int64_t video_frame, const Music& music,
                      std::span<const EffectCommand> started);

 private:
  void cue_music(std::int64_t video_frame, const Music& music);
  void play_music(StereoFrame& out);
  void start(const EffectCommand& command);
  void add_tail(std::span<Stereo> out);

  const Game& game_;
  std::int64_t next_video_frame_ = 0;

  Music music_;
  std::optional<Song> song_;
  Stereo last_of_music_;

  Kernels kernels_;
  std::map<int, Effect> effects_;
  std::vector<Voice> voices_;  // the oldest first

  // A sound that is cut off leaves its last value here to decay, since a step would click.
  Stereo tail_;
  Limiter limiter_;
  PcmFrame pcm_{};
};

}  // namespace scandeck
