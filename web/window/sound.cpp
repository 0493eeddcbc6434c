#include "web/window/sound.h"

#include <optional>
#include <utility>

#include "sim/audio/mixer.h"
#include "web/window/page.h"

namespace scandeck {
namespace {

std::optional<Mixer> mixer;
std::uint32_t mixer_play_number = 0;
// The frame that is being heard, and which of its video frames.
std::uint32_t frame_revision = 0;
int part = 0;
bool sounding = false;

}  // namespace

void sound_tick(const Playback& playback, bool new_frame) {
  if (new_frame) {
    frame_revision = playback.revision();
    part = 0;
  } else if (frame_revision == playback.revision()) {
    ++part;
  } else {
    return hush_sound();  // the game has stopped, or is racing through its inputs
  }
  if (!mixer || mixer_play_number != playback.play_number()) {
    hush_sound();
    mixer.emplace(playback.console().game());
    mixer_play_number = playback.play_number();
  }
  const PcmFrame& pcm = mixer->mix(playback.console(), part);
  page()["speaker"].call<void>("play", emscripten::typed_memory_view(pcm.size(), pcm.data()));
  sounding = true;
}

void hush_sound() {
  if (std::exchange(sounding, false)) page()["speaker"].call<void>("hush");
}

}  // namespace scandeck
