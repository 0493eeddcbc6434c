#include "web/window/panes/separators.h"

#include <algorithm>
#include <utility>

#include "blitter/geometry.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

struct Separator {
  const char* name;  // of its control and of its preference
  float PaneSizes::* size;
  Area Layout::* pane;  // the one that it sizes
  bool usual, reading;  // the layouts that have it

  bool vertical() const { return pane == &Layout::stage_column; }
  Area line(const Layout& layout) const {
    Area area = layout.*pane;
    return vertical() ? area.cut_right(dp(1)) : area.cut_top(dp(1));
  }
};

namespace {

constexpr const char* kReadingPreference = "reading";
constexpr Separator kSeparators[] = {
    {"files separator", &PaneSizes::files_height_dp, &Layout::files, true, false},
    {"keys separator", &PaneSizes::keys_height_dp, &Layout::keys, true, false},
    {"errors separator", &PaneSizes::errors_height_dp, &Layout::errors, true, true},
    {"screen separator", &PaneSizes::screen_room, &Layout::stage_column, true, false},
    {"reading separator", &PaneSizes::reading_screen_room, &Layout::stage_column, false, true}};

// Just short of a whole scale, it snaps to it.
float dragged_screen_room(const Layout& layout) {
  const float beyond_px = ImGui::GetMousePos().x - layout.stage_column.right();
  const float room = std::max(0.01F, layout.screen_room + beyond_px / kScreenWidth);
  return (std::ceil(room) - room) * kScreenWidth <= dp(48) ? std::ceil(room) : room;
}

// Where the line cannot follow the pointer, this shows the drag and says why.
void draw_guide(Area line, bool vertical, const std::string& text) {
  const ImVec2 pointer = ImGui::GetMousePos(), window = ImGui::GetIO().DisplaySize;
  ImDrawList& front = *ImGui::GetForegroundDrawList();
  (vertical ? line.x : line.y) = vertical ? pointer.x : pointer.y;
  front.AddRectFilled(top_left(line), bottom_right(line), with_alpha(kAccent, 120));
  if (text.empty()) return;
  const float width = text_width(text) + dp(16);
  const Area label = {std::min(pointer.x + dp(10), window.x - width), pointer.y - dp(12), width,
                      dp(24)};
  ImGui::PushClipRect({0, 0}, window, false);
  fill(label, kAccent, dp(6));
  draw_text(label, text, {kStageFill, Face::kBody, Align::kCentre});
  ImGui::PopClipRect();
}

std::string guide_text(const Layout& layout, Area line, bool vertical) {
  const ImVec2 beyond = ImGui::GetMousePos() - top_left(line);
  if (std::abs(vertical ? beyond.x : beyond.y) > dp(50)) return "No further";
  if (!vertical) return "";
  if (layout.screen_scale < 1) return std::to_string(std::lround(100 * layout.screen_scale)) + "%";
  return "×" + std::to_string(static_cast<int>(layout.screen_scale));
}

}  // namespace

Separators::Separators(const page::Preferences& preferences, const Device& device)
    : preferences_(preferences),
      device_(device),
      reading_(preferences.load_number(kReadingPreference, 0) != 0) {
  for (const Separator& separator : kSeparators) {
    sizes_.*separator.size = preferences.load_number(separator.name, 0);
  }
}

void Separators::toggle_reading() {
  reading_ = !reading_;
  preferences_.save_number(kReadingPreference, reading_ ? 1 : 0);
}

void Separators::draw(const Layout& layout) {
  if (layout.errors.empty()) return;  // a shape with no columns
  if (!layout.games.empty()) {
    const Pane edge("lists' edge", {layout.stage.x, layout.stage.y, dp(1), layout.stage.height},
                    {.background = kDivider});
  }
  for (const Separator& separator : kSeparators) {
    const bool in_layout = layout.reading ? separator.reading : separator.usual;
    if (in_layout && !(layout.*separator.pane).empty()) draw_separator(separator, layout);
  }
}

void Separators::draw_separator(const Separator& separator, const Layout& layout) {
  const bool vertical = separator.vertical();
  const Area line = separator.line(layout);
  // A finger gets a knob, since so wide a grip along the whole line would cover other controls.
  const float knob = control_dp(0);
  const Area along = vertical ? line.inset(-dp(3), 0) : line.inset(0, -dp(3));
  const Area grip = knob > 0 ? line.centred(knob, knob) : along;

  const Pane above_the_panes(separator.name, grip);
  const Interaction pointer = hit_area("grip", grip);
  ImGui::PushClipRect(top_left(along), bottom_right(along), false);
  if (pointer.hovered || pointer.held) {
    ImGui::SetMouseCursor(vertical ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(vertical ? line.inset(-dp(1), 0) : line.inset(0, -dp(1)), kAccent);
  } else {
    fill(line, kDivider);
    fill(vertical ? line.centred(dp(3), dp(28)) : line.centred(dp(28), dp(3)), kBorder, dp(2));
  }
  ImGui::PopClipRect();

  if (pointer.hovered && ImGui::IsMouseDoubleClicked(0) &&
      std::exchange(sizes_.*separator.size, 0) != 0) {
    preferences_.save_number(separator.name, 0);
  }
  follow_drag(separator, layout, pointer.held);
}

void Separators::follow_drag(const Separator& separator, const Layout& layout, bool held) {
  const Area pane = layout.*separator.pane, line = separator.line(layout);
  const bool vertical = separator.vertical();
  const bool dragged = ImGui::GetIO().MouseDragMaxDistanceSqr[0] >= dp(2) * dp(2);
  float& size = sizes_.*separator.size;
  if (ImGui::IsItemActivated()) {
    pane_before_ = pane;
    size_before_ = size;
  }
  if (held && dragged) {
    size = vertical ? dragged_screen_room(layout)
                    : std::max(1.F, (pane.bottom() - ImGui::GetMousePos().y) / device_.pixel_ratio);
    draw_guide(line, vertical, guide_text(layout, line, vertical));
  }
  if (!ImGui::IsItemDeactivated() || !dragged) return;
  // What the drag did, and not what it asked for, which would take effect in some later window.
  if (pane == pane_before_) {
    size = size_before_;
    return;
  }
  size = vertical ? layout.screen_room : pane.height / device_.pixel_ratio;
  preferences_.save_number(separator.name, size);
}

}  // namespace scandeck
