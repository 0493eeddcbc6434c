#include "sim/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/console/console.h"

namespace scandeck {
namespace {

constexpr float kTailKeptPerSample = 1 - 1 / (0.002F * kSampleRateHz);
constexpr float kInaudible = 0.25F / kPcmFullScale;

std::string_view bytes_of(const Game& game, const ByName<int>& numbers, int number,
                          const char* extension) {
  const auto named = std::ranges::find(numbers, number, &ByName<int>::value_type::second);
  return game.files.at(named->first + extension);
}

}  // namespace

const PcmFrame& Mixer::mix(const Console& console, int part) {
  const DeviceState& state = console.state();
  return mix(state.video_frame - console.stats().video_frames + part, state.music,
             part == 0 ? console.effects() : std::span<const EffectCommand>());
}

const PcmFrame& Mixer::mix(std::int64_t video_frame, const Music& music,
                           std::span<const EffectCommand> started) {
  if (std::exchange(next_video_frame_, video_frame + 1) != video_frame) {
    for (const Voice& voice : voices_) tail_ += voice.last_added();
    voices_.clear();
  }
  for (const EffectCommand& command : started) start(command);
  cue_music(video_frame, music);

  StereoFrame sum{};
  play_music(sum);
  for (Voice& voice : voices_) voice.add_to(sum);
  std::erase_if(voices_, [](const Voice& voice) { return voice.ended(); });
  limiter_.apply(sum, pcm_);
  return pcm_;
}

void Mixer::cue_music(std::int64_t video_frame, const Music& music) {
  const std::int64_t position =
      (video_frame - music.started_at_video_frame) * kSamplesPerVideoFrame;
  if (music == music_ && (!song_ || song_->position() == position)) return;

  tail_ += std::exchange(last_of_music_, {});
  if (music.song == Music::kSilence) {
    song_.reset();
  } else {
    if (music != music_ || song_->position() > position) {
      song_.emplace(bytes_of(game_, game_.names.songs, music.song, ".mod"), music.loop);
    }
    song_->skip_to(position);
  }
  music_ = music;
}

void Mixer::play_music(StereoFrame& out) {
  const std::span<Stereo> played = std::span(out).first(song_ ? song_->read(out) : 0);
  for (Stereo& sample : played) sample = sample * music_.volume;
  if (!played.empty()) last_of_music_ = played.back();
  add_tail(played);
  if (played.size() == out.size()) return;
  tail_ += std::exchange(last_of_music_, {});
  add_tail(std::span(out).subspan(played.size()));
}

void Mixer::start(const EffectCommand& command) {
  if (!effects_.contains(command.effect)) {
    effects_.try_emplace(command.effect,
                         decode_wav(bytes_of(game_, game_.names.effects, command.effect, ".wav")),
                         kernels_);
  }
  if (voices_.size() == kEffectVoices) {
    tail_ += voices_.front().last_added();
    voices_.erase(voices_.begin());
  }
  voices_.emplace_back(effects_.at(command.effect), command);
}

void Mixer::add_tail(std::span<Stereo> out) {
  for (Stereo& sample : out) {
    if (std::abs(tail_.left) + std::abs(tail_.right) < kInaudible) return;
    tail_ = tail_ * kTailKeptPerSample;
    sample += tail_;
  }
}

}  // namespace scandeck
