// The open game's play, as the window drives it: live or from a trace, running or paused.
#pragma once

#include <cstdint>
#include <memory>

#include "sim/inspect/timeline.h"
#include "web/window/logic/controls.h"

namespace scandeck {

class Playback {
 public:
  // Each starts a new play, running.
  void start(std::shared_ptr<const Game> game);
  void watch(std::shared_ptr<const Game> game, Inputs trace);
  // Races through `inputs` over the next few ticks, then goes on live.
  void resume(std::shared_ptr<const Game> game, Inputs inputs);
  void close();

  // One tick of the 60 Hz clock, while running(). True if it began a new frame; a slow frame lasts
  // several ticks.
  bool tick(Controls& controls);

  // These pause. Going on from a past frame cuts a live play there, and replays a watched one.
  void seek(int position);
  void step(Controls& controls);
  // Shows a frame for a moment, which neither pauses nor counts as a rewind.
  void look_at(int position);
  // Stops watching: the pads take over from the frame that is shown.
  void take_over();

  bool paused = false;
  bool scrubbing = false;  // something else is moving along the timeline

  bool running() const { return timeline_ && !paused && !scrubbing && !console().stopped(); }
  bool watching() const { return watching_; }
  bool catching_up() const { return catching_up_; }
  // Whether the play was ever rewound or stepped, or began with recorded inputs.
  bool assisted() const { return assisted_; }

  // Null while no game is open.
  Timeline* timeline() const { return timeline_.get(); }
  const Console& console() const { return timeline_->console(); }
  // These change with each new timeline, and whenever the console may show something else.
  std::uint32_t play_number() const { return play_number_; }
  std::uint32_t revision() const { return revision_; }

 private:
  void open(std::shared_ptr<const Game> game, Inputs recorded);
  bool advance(Controls& controls);
  void catch_up();

  std::unique_ptr<Timeline> timeline_;
  int ticks_left_of_frame_ = 0;
  bool watching_ = false, catching_up_ = false, assisted_ = false;
  std::uint32_t play_number_ = 0, revision_ = 0;
};

}  // namespace scandeck
