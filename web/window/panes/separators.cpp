#include "web/window/panes/separators.h"

#include <algorithm>

#include "blitter/geometry.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

struct Separator {
  const char* name;  // of its control and of its preference
  float PaneSizes::* size;
  Area Layout::* pane;  // the one that it sizes
};

namespace {

constexpr Separator kScreen = {"screen separator", &PaneSizes::screen_scale, &Layout::stage};
constexpr Separator kSeparators[] = {
    {"files separator", &PaneSizes::files_height_dp, &Layout::files},
    {"keys separator", &PaneSizes::keys_height_dp, &Layout::keys},
    {"errors separator", &PaneSizes::errors_height_dp, &Layout::errors},
    kScreen};

// The size that the pointer asks for.
float dragged_size(const Layout& layout, Area pane, bool vertical, float pixel_ratio) {
  const ImVec2 pointer = ImGui::GetMousePos();
  if (!vertical) return std::max(1.F, (pane.bottom() - pointer.y) / pixel_ratio);
  const float steps = layout.screen_scale + (pointer.x - pane.right()) / kScreenWidth;
  return std::clamp<float>(std::round(steps), 1, layout.largest_screen_scale);
}

// The line stays put until the pointer is half-way to the next scale, so this shows the drag.
void draw_scale_guide(const Layout& layout) {
  const ImVec2 pointer = ImGui::GetMousePos();
  ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);
  fill({pointer.x, layout.stage.y, dp(1), layout.stage.height}, with_alpha(kAccent, 120));
  const std::string scale =
      "×" + std::to_string(static_cast<int>(layout.screen_scale)) +
      (layout.screen_scale >= layout.largest_screen_scale ? ", the largest that fits" : "");
  const Area label = {pointer.x + dp(10), pointer.y - dp(12), text_width(scale) + dp(16), dp(24)};
  fill(label, kAccent, dp(6));
  draw_text(label, scale, {kStageFill, Face::kBody, Align::kCentre});
  ImGui::PopClipRect();
}

}  // namespace

Separators::Separators(const page::Preferences& preferences, const Device& device)
    : preferences_(preferences), device_(device) {
  for (const Separator& separator : kSeparators) {
    sizes_.*separator.size = preferences.load_number(separator.name, 0);
  }
}

void Separators::draw(const Layout& layout) {
  if (layout.errors.empty()) return;  // a shape with no columns
  if (!layout.games.empty()) {
    const Pane edge("lists' edge", {layout.stage.x, layout.stage.y, dp(1), layout.stage.height},
                    {.background = kDivider});
  }
  for (const Separator& separator : kSeparators) {
    if (!(layout.*separator.pane).empty()) draw_separator(separator, layout);
  }
}

void Separators::draw_separator(const Separator& separator, const Layout& layout) {
  const Area pane = layout.*separator.pane;
  const bool vertical = separator.pane == kScreen.pane;
  const Area line = vertical ? Area(pane).cut_right(dp(1)) : Area(pane).cut_top(dp(1));
  const float reach = dp(device_.touch ? 8 : 3);
  const Area grip = vertical ? line.inset(-reach, 0) : line.inset(0, -reach);

  const Pane above_the_panes(separator.name, grip);
  const Interaction pointer = hit_area("grip", grip);
  if (pointer.hovered || pointer.held) {
    ImGui::SetMouseCursor(vertical ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(vertical ? line.inset(-dp(1), 0) : line.inset(0, -dp(1)), kAccent);
  } else {
    fill(line, kDivider);
    fill(vertical ? line.centred(dp(3), dp(28)) : line.centred(dp(28), dp(3)), kBorder, dp(2));
  }

  float& size = sizes_.*separator.size;
  if (pointer.held && ImGui::IsMouseDragging(0, dp(2))) {
    size = dragged_size(layout, pane, vertical, device_.pixel_ratio);
    if (vertical) draw_scale_guide(layout);
  }
  if (pointer.hovered && ImGui::IsMouseDoubleClicked(0)) size = 0;
  if (ImGui::IsItemDeactivated()) preferences_.save_number(separator.name, size);
}

}  // namespace scandeck
