// The four lines that can be dragged. The browser remembers them, and a double click resets one.
#include <algorithm>

#include "blitter/profile.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

struct Separator {
  const char* name;  // of its control and of its preference
  float PaneSizes::* size;
  Area Layout::* pane;  // the one that it sizes
};

constexpr Separator kScreen = {"screen separator", &PaneSizes::screen_scale, &Layout::stage};
constexpr Separator kSeparators[] = {
    {"files separator", &PaneSizes::files_height_dp, &Layout::files},
    {"keys separator", &PaneSizes::keys_height_dp, &Layout::keys},
    {"errors separator", &PaneSizes::errors_height_dp, &Layout::errors},
    kScreen};

// The size that the pointer asks for.
float dragged_size(const Layout& layout, Area pane, bool upright) {
  const ImVec2 pointer = ImGui::GetMousePos();
  if (!upright) return std::max(1.F, (pane.bottom() - pointer.y) / shell().pixel_ratio);
  const float steps = layout.screen_scale + (pointer.x - pane.right()) / kScreenWidth;
  return std::clamp<float>(std::round(steps), 1, layout.largest_screen_scale);
}

// The line stays put until the pointer is half-way to the next scale, so this shows the way.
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

void draw_separator(const Separator& separator, const Layout& layout) {
  const Area pane = layout.*separator.pane;
  const bool upright = separator.pane == kScreen.pane;
  const Area line = upright ? Area(pane).cut_right(dp(1)) : Area(pane).cut_top(dp(1));
  const float reach = dp(shell().touch ? 8 : 3);
  const Area grip = upright ? line.inset(-reach, 0) : line.inset(0, -reach);

  const Pane above_the_panes(separator.name, grip);
  const Interaction pointer = hit_area("grip", grip);
  if (pointer.hovered || pointer.held) {
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(upright ? line.inset(-dp(1), 0) : line.inset(0, -dp(1)), kAccent);
  } else {
    fill(line, kDivider);
    fill(upright ? line.centred(dp(3), dp(28)) : line.centred(dp(28), dp(3)), kBorder, dp(2));
  }

  float& size = shell().sizes.*separator.size;
  if (pointer.held && ImGui::IsMouseDragging(0, dp(2))) {
    size = dragged_size(layout, pane, upright);
    if (upright) draw_scale_guide(layout);
  }
  if (pointer.hovered && ImGui::IsMouseDoubleClicked(0)) size = 0;
  if (ImGui::IsItemDeactivated()) remember_number(separator.name, size);
}

}  // namespace

void recall_pane_sizes() {
  for (const Separator& separator : kSeparators) {
    shell().sizes.*separator.size = recall_number(separator.name, 0);
  }
}

void draw_separators(const Layout& layout) {
  if (layout.errors.empty()) return;  // a shape with no columns
  if (!layout.games.empty()) {
    const Pane edge("lists' edge", {layout.stage.x, layout.stage.y, dp(1), layout.stage.height},
                    {.background = kDivider});
  }
  for (const Separator& separator : kSeparators) {
    if (!(layout.*separator.pane).empty()) draw_separator(separator, layout);
  }
}

}  // namespace scandeck
