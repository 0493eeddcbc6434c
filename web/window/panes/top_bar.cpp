#include "web/window/inspector/inspector.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/sound.h"

namespace scandeck {
namespace {

// Four scanlines, one of them past its budget.
void put_logo(Area& row) {
  Area mark = row.cut_left(dp(20)).centred(dp(20), 4 * dp(3) + 3 * dp(2));
  row.cut_left(dp(10));
  for (const float length : {11.F, 15.F, 20.F, 8.F}) {
    Area line = mark.cut_top(dp(3));
    mark.cut_top(dp(2));
    fill(line.cut_left(dp(std::min(length, 15.F))), kAccent);
    fill(line.cut_left(dp(length - 15)), kRed);
  }
}

void draw_buttons(Area& row, Shell& state) {
  const auto next = [&] { return row.cut_right(dp(state.touch ? 40 : 34)); };
  if (icon_button("Help", next(), Icon::kHelp, "?")) state.help_open = true;
  if (state.can_go_full_screen) draw_full_screen_button(next());
  // A phone has buttons for its volume, and no room.
  if (state.layout.shape != Layout::Shape::kStacked) draw_volume_slider(row.cut_right(dp(76)));
  draw_mute_button(next());
  draw_inspector_button(next());
  if (!state.open) return;
  draw_restart_button(next());
  if (state.layout.transport.empty()) draw_pause_button(next());
}

void put_game_name(Area& row, const OpenGame& game, bool in_full) {
  put_text(row, game.title, {kBrightText}, dp(12));
  if (!in_full || row.width < dp(160)) return;
  put_text(row, game.name(), {kDimText, Face::kSmall});
  put_badge(row, "v" + std::to_string(game.version), kDimText);
}

}  // namespace

void draw_restart_button(Area area) {
  if (icon_button("Restart", area, Icon::kRestart, "Ctrl+Enter")) restart_game();
}

void draw_pause_button(Area area) {
  bool& paused = shell().playback.paused;
  if (icon_button(paused ? "Play" : "Pause", area, paused ? Icon::kPlay : Icon::kPause, "P")) {
    paused = !paused;
  }
}

void draw_full_screen_button(Area area) {
  const bool full = shell().full_screen;
  if (icon_button(full ? "Leave full screen" : "Full screen", area,
                  full ? Icon::kLeaveFullScreen : Icon::kFullScreen, "F")) {
    page().call<void>("setFullScreen", !full);
  }
}

void draw_top_bar(Area area) {
  Shell& state = shell();
  fill(area, kPanelFill);
  fill(area.cut_bottom(dp(1)), kDivider);
  area.cut_right(dp(6));
  draw_buttons(area, state);

  const bool roomy = state.layout.shape != Layout::Shape::kStacked;
  Area brand = area.cut_left(roomy ? std::max(dp(150), state.layout.screen.x) : dp(44));
  if (state.layout.shape == Layout::Shape::kNarrow) area.cut_left(dp(8));
  brand.cut_left(dp(14));
  put_logo(brand);
  if (roomy) put_text(brand, "scandeck", {kBrightText, Face::kTitle});
  if (state.open) put_game_name(area, *state.open, roomy);
  if (state.open && roomy) put_workshop_link(area);
}

}  // namespace scandeck
