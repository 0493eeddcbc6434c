// The bar of tabs beside the screen, or under it on a phone.
#include <algorithm>

#include "web/window/panes/panes.h"

namespace scandeck {

const char* tab_name(Tab tab) {
  constexpr const char* kNames[] = {"Play",   "Code",  "Line",  "Pool",
                                    "Scores", "Games", "Files", "Log"};
  return kNames[static_cast<int>(tab)];
}

Tab draw_tab_bar(Area& area, std::span<const Tab> tabs, bool stacked, Navigation& navigation) {
  const bool available = navigation.tab && std::ranges::count(tabs, *navigation.tab) > 0;
  const Tab shown = available ? *navigation.tab : tabs.front();
  float names_width = 0;
  for (const Tab tab : tabs) names_width += text_width(tab_name(tab));

  fill(area, kCodeFill);
  Area bar = area.cut_top(dp(stacked ? 42 : 35));
  fill(bar, kPanelFill);
  if (stacked) fill(bar.cut_top(dp(1)), kDivider);
  fill(Area(bar).cut_bottom(dp(1)), kDivider);
  const float room = std::floor((bar.width - names_width) / tabs.size());
  const float padding = stacked ? room : std::min(room, dp(28));
  for (const Tab tab : tabs) {
    Area place = bar.cut_left(text_width(tab_name(tab)) + padding);
    const Interaction pointer = clickable_area(std::string(tab_name(tab)) + " tab", place);
    if (pointer.clicked) navigation.tab = tab;
    const ImU32 colour = tab == shown ? kBrightText : pointer.hovered ? kBodyText : kDimText;
    draw_text(place, tab_name(tab), {colour, Face::kBody, Align::kCentre});
    if (tab == shown) fill(place.cut_bottom(dp(2)).inset(std::floor(padding / 4), 0), kAccent);
  }
  return shown;
}

}  // namespace scandeck
