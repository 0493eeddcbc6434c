#include <algorithm>

#include "lua-api/bindings/functions.h"

namespace scandeck {
namespace {

float volume(const Call& call) {
  return call.has(2) ? static_cast<float>(std::clamp(call.number(2), 0.0, 1.0)) : 1.0F;
}

}  // namespace

int snd_play(const Call& call) {
  const EffectCommand command{
      .effect = call.look_up(1, call.devices.names.effects, ".wav file"),
      .volume = volume(call),
      .pan = call.has(3) ? static_cast<float>(std::clamp(call.number(3), -1.0, 1.0)) : 0.0F};
  std::vector<EffectCommand>& effects = call.devices.effects;
  if (effects.size() == kEffectVoices) effects.erase(effects.begin());
  effects.push_back(command);
  return 0;
}

int snd_music(const Call& call) {
  DeviceState& state = call.devices.state;
  state.music = !call.has(1) ? Music{}
                             : Music{.song = call.look_up(1, call.devices.names.songs, ".mod file"),
                                     .volume = volume(call),
                                     .loop = call.boolean_or(3, true),
                                     .started_at_video_frame = state.video_frame};
  return 0;
}

}  // namespace scandeck
