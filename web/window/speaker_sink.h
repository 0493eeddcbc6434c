#pragma once

#include "sim/player/sound.h"
#include "web/window/page.h"

namespace scandeck {

// Sends the player's sound to web/page/audio.ts.
class SpeakerSink : public AudioSink {
 public:
  explicit SpeakerSink(const page::Speaker& speaker) : speaker_(speaker) {}

  void play(const PcmFrame& pcm) override { speaker_.play(pcm); }
  void silence() override { speaker_.silence(); }

 private:
  const page::Speaker& speaker_;
};

}  // namespace scandeck
