#pragma once

#include <cstdint>
#include <utility>

#include "web/window/current_game.h"
#include "web/window/navigation.h"
#include "web/window/page.h"
#include "web/window/panes/log_view.h"

namespace scandeck {

// The game's errors and warnings, each a link to its line, above what it printed.
class ErrorsPane {
 public:
  ErrorsPane(const CurrentGame& game, const Playback& playback, Navigation& navigation,
             const page::Browser& browser)
      : game_(game),
        playback_(playback),
        navigation_(navigation),
        browser_(browser),
        log_(playback) {}

  // Opens a new error's line. Call it on every frame, even if the pane is hidden.
  void update();
  void draw(Area area);

 private:
  void draw_heading(Area heading) const;

  const CurrentGame& game_;
  const Playback& playback_;
  Navigation& navigation_;
  const page::Browser& browser_;
  LogView log_;
  std::pair<std::uint32_t, int> opened_error_;  // its play and its frame
};

}  // namespace scandeck
