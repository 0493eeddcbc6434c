#include <algorithm>
#include <utility>

#include "web/window/logic/words.h"
#include "web/window/mirror.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/panes/thumbnails.h"
#include "web/window/ui/text_field.h"

namespace scandeck {
namespace {

void pick(const ListedGame& game) {
  page().call<void>("pickGame", game.name());
  show_first_tab();
}

void draw_game(Area row, const ListedGame& game) {
  const std::string name = game.name();
  const bool chosen = name == shell().picked;
  if (list_row(name, row.inset(0, dp(1)), chosen)) pick(game);

  row = row.inset(dp(6), dp(6));
  const Area picture = row.cut_left(std::round(row.height * 4 / 3));
  if (const Texture* texture = thumbnail(game.thumbnail)) {
    draw_image(picture, *texture, Texture::Filter::kSmooth);
  } else {
    fill(picture, kStageFill);
    draw_icon(picture, Icon::kGamepad, kDivider, 20);
  }
  outline(picture, chosen ? kAccent : with_alpha(kBrightText, 20));
  row.cut_left(dp(10));
  Area words = row.centred(row.width, dp(36));
  draw_text(words.cut_top(dp(19)), game.title, {chosen ? kBrightText : kBodyText});
  draw_text(words, game.author, {chosen ? kAccent : kDimText, Face::kSmall});
}

// Brings the open game into sight when it changes, as by Back or by its URL.
void follow_picked(const GameCatalog& catalog, const RowRange& rows) {
  static std::string followed;
  if (catalog.games().empty() || followed == shell().picked) return;
  followed = shell().picked;
  const auto& matches = catalog.matches();
  const int place =
      std::ranges::find(matches, followed, [&](int i) { return catalog.games()[i].name(); }) -
      matches.begin();
  if (place < std::ssize(matches) && (place < rows.first || place >= rows.end - 1)) {
    ImGui::SetScrollY((place + 0.5F) * rows.top_row.height - ImGui::GetWindowHeight() / 2);
  }
}

}  // namespace

void draw_game_list(Area area) {
  static std::string query;
  GameCatalog& catalog = shell().catalog;
  const std::vector<int>& matches = catalog.matches();
  fill(area, kPanelFill);
  const Area heading =
      shell().layout.games.empty() ? area.cut_top(dp(10)) : cut_heading(area, "GAMES");

  const Area field = area.cut_top(dp(30)).inset(dp(12), 0);
  area.cut_top(dp(6));
  const FieldEvent event = text_field("Filter games", field, query, true);
  if (shortcut(ImGuiKey_Slash)) focus_field("Filter games");
  if (event == FieldEvent::kEscape) query.clear();
  if (event == FieldEvent::kEnter && !matches.empty()) pick(catalog.games()[matches.front()]);
  const bool filtered = event == FieldEvent::kChanged || event == FieldEvent::kEscape;
  if (filtered) {
    catalog.filter(query);
    mirror_game_list();
  }
  if (!shell().layout.games.empty()) {
    const std::string all = grouped(std::ssize(catalog.games()));
    draw_text(heading, query.empty() ? all : grouped(std::ssize(matches)) + " of " + all,
              {kFaintText, Face::kSmall, Align::kRight});
  }

  const Pane pane("games", area, {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown});
  if (filtered) ImGui::SetScrollY(0);
  if (matches.empty() && !query.empty()) {
    draw_text(next_row(dp(48)), "No game matches.", {kDimText, Face::kSmall, Align::kCentre});
  }
  const RowRange rows = next_rows(static_cast<int>(matches.size()), dp(54));
  follow_picked(catalog, rows);
  for (int i = rows.first; i < rows.end; ++i) draw_game(rows.row(i), catalog.games()[matches[i]]);
}

}  // namespace scandeck
