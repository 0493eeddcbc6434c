// The parts of the window. Each draws itself into the area that it is given.
#pragma once

#include <string>
#include <vector>

#include "web/window/shell.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

void draw_window();

void draw_top_bar(Area area);
void draw_game_list(Area area);
void draw_file_list(Area area);
void draw_stage(const Layout& layout);
void draw_about(Area area);
void draw_errors(Area area);

void draw_message(Area screen);
const std::string& shown_message();  // empty if there is none

void draw_tabs(Area area);
void show_first_tab();

void draw_separators(const Layout& layout);
void recall_pane_sizes();

void draw_status_bar(Area area);
std::vector<StatusFigure> shown_figures();
std::string play_state();  // "Paused" and the like; empty while all is as usual

void draw_key_legend(Area area);
void draw_help(Area window);

void draw_touch_pad(Area area);
void hide_touch_pad();  // until it is drawn again
// A finger lands, moves or lifts. False if it is not the pad's.
bool press_touch_pad(int finger, float x, float y, bool down);

// The top bar's buttons that also stand on the bare screen, or under the timeline.
void draw_pause_button(Area area);
void draw_full_screen_button(Area area);
void draw_restart_button(Area area);

}  // namespace scandeck
