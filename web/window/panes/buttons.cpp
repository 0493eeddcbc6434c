// The controls that appear in more than one pane.
#include "web/window/panes/panes.h"

namespace scandeck {

void draw_pause_button(Area area, Player& player) {
  const bool paused = player.playback().paused;
  if (icon_button(paused ? "Play" : "Pause", area, paused ? Icon::kPlay : Icon::kPause, "P")) {
    player.set_paused(!paused);
  }
}

void put_workshop_link(Area& row, const Site& site) {
  const char* const label = "clone it in the workshop ↗";
  const float width = text_width(label, Face::kSmall) + dp(12);
  if (!site.has_workshop() || row.width < width) return;
  Area place = row.cut_right(width);
  if (put_link(place, label, Face::kSmall)) site.open_workshop();
}

}  // namespace scandeck
