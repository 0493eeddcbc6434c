// The panes and buttons that keep no state. Each draws itself into the area that it is given.
#pragma once

#include <optional>
#include <span>

#include "sim/player/player.h"
#include "web/window/current_game.h"
#include "web/window/device.h"
#include "web/window/navigation.h"
#include "web/window/site.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

void draw_about(Area area, const OpenGame& open);
void draw_errors(Area area, const Playback& playback, Navigation& navigation);
void draw_status_bar(Area area, bool stacked, const Player& player);

const char* tab_name(Tab tab);
// Cuts the bar off the top of `area`, and returns the tab to draw in the rest.
Tab draw_tab_bar(Area& area, std::span<const Tab> tabs, bool stacked, Navigation& navigation);

struct FileList {
  const std::optional<OpenGame>& open;
  const Playback& playback;
  const Device& device;
  Navigation& navigation;

  void draw(Area area, bool with_heading) const;

 private:
  void draw_file(Area row, const ListedFile& file) const;
};

void draw_pause_button(Area area, Player& player);
void put_workshop_link(Area& row, const Site& site);  // at the right, if there is room

}  // namespace scandeck
