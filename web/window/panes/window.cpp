#include "web/window/inspector/inspector.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/sound.h"
#include "web/window/ui/text_field.h"

namespace scandeck {
namespace {

LayoutRequest layout_request(const Shell& state, Area window) {
  return {.width_px = window.width,
          .height_px = window.height,
          .pixel_ratio = state.pixel_ratio,
          .screen_only = state.embedded || state.full_screen,
          .touch = state.touch,
          .has_errors = state.open && state.playback.console().stopped(),
          .strip_width_dp = inspector_open() ? kStripWidthDp : 0,
          .transport_height_dp = transport_wanted() ? kTransportHeightDp : 0,
          .sizes = state.sizes};
}

void take_shortcuts(Shell& state) {
  if (shortcut(ImGuiKey_F1)) state.help_open = !state.help_open;
  if (shortcut(ImGuiKey_Escape)) state.help_open = false;
  if (shortcut(ImGuiKey_F)) page().call<void>("setFullScreen", !state.full_screen);
  if (shortcut(ImGuiKey_M)) toggle_mute();
  if (shortcut(ImGuiKey_P)) state.playback.paused = !state.playback.paused;
}

// A window over the whole page. Later ones are in front, and take the pointer.
void begin_layer(const char* name, Area area, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(top_left(area));
  ImGui::SetNextWindowSize({area.width, area.height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
}

}  // namespace

void draw_window() {
  Shell& state = shell();
  const Area window = {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
  take_shortcuts(state);
  update_inspector();
  state.layout = lay_out(layout_request(state, window));
  const Layout& layout = state.layout;
  update_scores();

  begin_layer("window", window, ImGuiWindowFlags_NoBringToFrontOnFocus);
  hide_touch_pad();
  // The top bar first, so that the other panes show what its buttons did.
  if (!layout.top_bar.empty()) draw_top_bar(layout.top_bar);
  if (!layout.games.empty()) draw_game_list(layout.games);
  if (!layout.files.empty()) draw_file_list(layout.files);
  if (!layout.keys.empty()) draw_key_legend(layout.keys);
  draw_stage(layout);
  if (!layout.errors.empty()) draw_errors(layout.errors);
  if (!layout.tabs.empty()) draw_tabs(layout.tabs);
  if (!layout.status_bar.empty()) draw_status_bar(layout.status_bar);
  draw_separators(layout);
  ImGui::End();

  if (state.help_open) {
    cover_fields();
    hide_touch_pad();
    begin_layer("help", window, 0);
    draw_help(window);
    ImGui::End();
  }
}

}  // namespace scandeck
