// The tabs beside the screen, or under it on a phone.
#include <algorithm>

#include "web/window/inspector/inspector.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

struct Tab {
  const char* name;
  void (*draw)(Area);
  bool (*offered)(const Shell&);
};

bool stacked(const Shell& state) { return state.layout.shape == Layout::Shape::kStacked; }

void draw_play(Area area) {
  if (shell().touch) return draw_touch_pad(area);
  draw_about(area.inset(dp(12), 0));
}

constexpr const char* kFileTab = "Code";

// The first that is offered is the one that a game opens on.
constexpr Tab kTabs[] = {
    {"Play", draw_play, stacked},
    {kFileTab, draw_shown_file, [](const Shell&) { return true; }},
    {kLineTab, draw_line_tab, [](const Shell&) { return inspector_open(); }},
    {"Pool", draw_pool_tab, [](const Shell&) { return inspector_open(); }},
    {kScoresTab, draw_scores_tab, [](const Shell&) { return has_leaderboards(); }},
    {"Games", draw_game_list, [](const Shell& state) { return state.layout.games.empty(); }},
    {"Files", draw_file_list, [](const Shell& state) { return state.layout.files.empty(); }},
    {"Log", draw_errors, stacked},
};

}  // namespace

void show_first_tab() { shell().tab.clear(); }

void show_file(std::string_view name, int line) {
  Shell& state = shell();
  state.file = {std::string(name), line, state.file.request + 1};
  state.tab = kFileTab;
  request_redraw();
}

void draw_tabs(Area area) {
  Shell& state = shell();
  std::vector<const Tab*> offered;
  float names_width = 0;
  for (const Tab& tab : kTabs) {
    if (!tab.offered(state)) continue;
    offered.push_back(&tab);
    names_width += text_width(tab.name);
  }
  const auto named = std::ranges::find(offered, state.tab, &Tab::name);
  const Tab* shown = named != offered.end() ? *named : offered.front();

  fill(area, kCodeFill);
  Area bar = area.cut_top(dp(stacked(state) ? 42 : 35));
  fill(bar, kPanelFill);
  if (stacked(state)) fill(bar.cut_top(dp(1)), kDivider);
  fill(Area(bar).cut_bottom(dp(1)), kDivider);
  const float room = std::floor((bar.width - names_width) / offered.size());
  const float padding = stacked(state) ? room : std::min(room, dp(28));
  for (const Tab* tab : offered) {
    Area place = bar.cut_left(text_width(tab->name) + padding);
    const Interaction pointer = clickable_area(std::string(tab->name) + " tab", place);
    if (pointer.clicked) state.tab = tab->name;
    const ImU32 colour = tab == shown ? kBrightText : pointer.hovered ? kBodyText : kDimText;
    draw_text(place, tab->name, {colour, Face::kBody, Align::kCentre});
    if (tab == shown) fill(place.cut_bottom(dp(2)).inset(std::floor(padding / 4), 0), kAccent);
  }

  const Pane pane(shown->name, area);
  shown->draw(area);
}

}  // namespace scandeck
