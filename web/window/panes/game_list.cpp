#include "web/window/panes/game_list.h"

#include <algorithm>
#include <vector>

#include "sim/inspect/wording.h"

namespace scandeck {

void GameList::set_catalog(const JsArray<ListedGame>& games) {
  catalog_.assign(games.to_vector());
  mirror_.list_games(catalog_.matches());
}

void GameList::pick(const ListedGame& game) {
  if (game_.open && game_.picked == game.name() && game_.open->listing.version == game.version) {
    fields_.blur();
  } else {
    site_.pick_game(game.name());
  }
  navigation_.tab.reset();
}

void GameList::draw_game(Area row, const ListedGame& game) {
  const std::string name = game.name();
  const bool selected = name == game_.picked;
  if (list_row(name, row.inset(0, dp(1)), selected)) pick(game);

  row = row.inset(dp(6), dp(6));
  const Area picture = row.cut_left(std::round(row.height * 4 / 3));
  if (const Texture* texture = thumbnails_.get(game.thumbnail)) {
    draw_image(picture, *texture, Texture::Filter::kSmooth);
  } else {
    fill(picture, kStageFill);
    draw_icon(picture, Icon::kGamepad, kDivider, 20);
  }
  outline(picture, selected ? kAccent : with_alpha(kBrightText, 20));
  row.cut_left(dp(10));
  Area words = row.centred(row.width, dp(36));
  draw_text(words.cut_top(dp(19)), game.title, {selected ? kBrightText : kBodyText});
  draw_text(words, game.author, {selected ? kAccent : kDimText, Face::kSmall});
}

// Whenever the picked game changes, as by Back or by its URL.
void GameList::scroll_to_picked(const RowRange& rows) {
  const std::string& picked = game_.picked;
  if (catalog_.games().empty() || scrolled_to_ == picked) return;
  scrolled_to_ = picked;
  const auto& matches = catalog_.matches();
  const int index =
      std::ranges::find(matches, picked, [&](int i) { return catalog_.games()[i].name(); }) -
      matches.begin();
  if (index < std::ssize(matches) && (index < rows.first || index >= rows.end - 1)) {
    ImGui::SetScrollY((index + 0.5F) * rows.top_row.height - ImGui::GetWindowHeight() / 2);
  }
}

void GameList::draw(Area area, bool with_heading) {
  const std::vector<int>& matches = catalog_.matches();
  fill(area, kPanelFill);
  const Area heading = with_heading ? cut_heading(area, "GAMES") : area.cut_top(dp(10));

  const Area field = area.cut_top(control_dp(30)).inset(dp(12), 0);
  area.cut_top(dp(6));
  const FieldEvent event = fields_.draw("Filter games", field, query_, true);
  if (shortcut(ImGuiKey_Slash)) fields_.focus("Filter games");
  if (event == FieldEvent::kEscape) query_.clear();
  if (event == FieldEvent::kEnter && !matches.empty()) pick(catalog_.games()[matches.front()]);
  const bool filtered = event == FieldEvent::kChanged || event == FieldEvent::kEscape;
  if (filtered) {
    catalog_.filter(query_);
    mirror_.list_games(matches);
  }
  if (with_heading) {
    const std::string all = grouped(std::ssize(catalog_.games()));
    draw_text(heading, query_.empty() ? all : grouped(std::ssize(matches)) + " of " + all,
              {kFaintText, Face::kSmall, Align::kRight});
  }

  const Pane pane("games", area, {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown});
  if (filtered) ImGui::SetScrollY(0);
  if (matches.empty() && !query_.empty()) {
    draw_text(next_row(dp(48)), "No game matches.", {kDimText, Face::kSmall, Align::kCentre});
  }
  const RowRange rows = next_rows(static_cast<int>(matches.size()), dp(54));
  scroll_to_picked(rows);
  for (int i = rows.first; i < rows.end; ++i) draw_game(rows.row(i), catalog_.games()[matches[i]]);
}

}  // namespace scandeck
