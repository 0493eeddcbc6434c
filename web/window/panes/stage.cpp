// The screen, and what lies on and around it.
#include "web/window/inspector/inspector.h"
#include "web/window/logic/words.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/sound.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

void draw_wait(Area screen, const Notice& notice) {
  if (!notice.progress) return draw_notice(screen, Icon::kWarning, kAmber, notice.text);
  Area column = screen.centred(screen.width - dp(32), dp(44));
  draw_text(column.cut_top(dp(24)), notice.text, {kDimText, Face::kBody, Align::kCentre});
  const Area bar = column.centred(dp(200), dp(4));
  draw_meter(bar, *notice.progress, kAccent);
  probe_control("progress " + std::to_string(static_cast<int>(100 * *notice.progress)) + "%", bar);
}

// Along the bottom of the screen, which keeps the last good frame.
void draw_stop(Area screen, const Console& console) {
  const Diagnostic& error = console.errors().front();
  const bool never_ran = shell().screen.blank();
  const std::string title = never_ran ? "This game cannot start" : "The game has stopped";
  std::string cause = place_of(error.file, error.line);
  if (shell().layout.errors.empty()) cause += ": " + error.message.substr(0, 300);
  if (never_ran) return draw_notice(screen, Icon::kError, kRed, title + "\n" + cause);

  const float width = screen.width - dp(56);
  Area banner = screen.cut_bottom(dp(40) + wrapped_height(cause, width, Face::kSmall));
  fill(banner, with_alpha(kStageFill, 235));
  fill(banner.cut_top(dp(2)), kRed);
  draw_icon(banner.cut_left(dp(44)), Icon::kError, kRed, 20);
  banner.width = width;
  banner.cut_top(dp(6));
  draw_text(banner.cut_top(dp(24)), title, {kBrightText});
  draw_wrapped(banner, cause, {kDimText, Face::kSmall});
}

void draw_screen(const Layout& layout, const Shell& state) {
  probe_control("screen", layout.screen);
  outline(layout.screen.inset(-dp(1), -dp(1)), kDivider);
  if (state.screen.blank()) return fill(layout.screen, IM_COL32_BLACK);
  const bool whole = layout.screen_scale == std::floor(layout.screen_scale);
  draw_image(layout.screen, state.screen.texture(),
             whole ? Texture::Filter::kSharp : Texture::Filter::kSmooth);
}

// Where no status bar has room to say it.
void draw_play_state(Area screen) {
  const std::string news = play_state();
  if (news.empty()) return;
  const float width = text_width(news, Face::kSmall) + dp(20);
  const Area label = screen.inset(dp(8), dp(8)).cut_top(dp(24)).cut_left(width);
  fill(label, with_alpha(kStageFill, 220), dp(12));
  draw_text(label, news, {kAmber, Face::kSmall, Align::kCentre});
}

// With no bars, these appear in a corner for the pointer, and stay for fingers.
void draw_corner_buttons(Area stage, const Shell& state) {
  Area row = stage.inset(dp(6), dp(6)).cut_top(dp(36));
  const bool wanted =
      state.touch || state.playback.paused || !state.open || pointer_in(stage.cut_top(dp(120)));
  if (!wanted) return;
  row = row.cut_right(dp(36) * (state.can_go_full_screen ? 3 : 2));
  fill(row, with_alpha(kPanelFill, 210), dp(8));
  draw_restart_button(row.cut_left(dp(36)));
  draw_mute_button(row.cut_left(dp(36)));
  if (state.can_go_full_screen) draw_full_screen_button(row);
}

}  // namespace

void draw_stage(const Layout& layout) {
  Shell& state = shell();
  const Pane pane("stage", layout.stage);
  state.screen.update(state.playback);
  draw_screen(layout, state);
  if (!state.open) {
    draw_wait(layout.screen, state.notice);
  } else if (state.playback.console().stopped()) {
    draw_stop(layout.screen, state.playback.console());
  } else if (layout.errors.empty()) {
    draw_play_state(layout.screen);
  }
  if (!layout.strip.empty()) draw_strip(layout.strip, layout.screen);
  draw_overlays(layout.screen);
  draw_message(layout.screen);
  if (state.open && !layout.transport.empty()) draw_transport(layout.transport);

  Area about = layout.about;
  draw_score_card(layout.screen, about);
  if (!about.empty()) draw_about(about);
  if (!layout.touch_pad.empty()) draw_touch_pad(layout.touch_pad);
  if (layout.shape == Layout::Shape::kBare) draw_corner_buttons(layout.stage, state);
}

}  // namespace scandeck
