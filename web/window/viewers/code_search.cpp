#include "web/window/viewers/code_search.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

constexpr std::string_view kField = "Find";

// The order of search_files().
auto order_of(std::string_view file, TextRange range) {
  return std::tuple(!file.ends_with(".lua"), file, range.begin);
}

}  // namespace

void CodeSearch::set_file(const Game& game, const SourceText& source) {
  game_ = &game;
  source_ = &source;
  search();
}

void CodeSearch::focus() { fields_.focus(kField); }

void CodeSearch::search() {
  matches_ = source_->find_all(query_);
  game_matches_ = search_files(game_->files, query_);
}

bool CodeSearch::draw(Area toolbar, Area& body, TextRange selection) {
  const float width = std::min(toolbar.width - dp(4), dp(220));
  const Area field = toolbar.cut_right(width + dp(4)).centred(width, control_dp(26));
  const FieldEvent event = fields_.draw(kField, field, query_, true);
  if (event == FieldEvent::kEscape) query_.clear();
  if (event == FieldEvent::kChanged || event == FieldEvent::kEscape) search();
  if (query_.empty()) return event == FieldEvent::kCopy;

  const auto [next, selected] = locate(selection);
  const std::optional<int> current = selected ? std::optional(next) : std::nullopt;
  const bool listed = in_all_files_;
  int move = draw_summary(body.cut_top(control_dp(28)), current);
  if (event == FieldEvent::kEnter) move = 1;
  if (event == FieldEvent::kShiftEnter) move = -1;
  if (event == FieldEvent::kChanged) go_to(next);
  if (move != 0) go_to(move < 0 || selected ? next + move : next);
  if (listed) {
    const float needed = game_matches_.size() * control_dp(22) + dp(6);
    draw_results(body.cut_top(std::min(needed, std::floor(0.4F * body.height))), current);
  }
  return event == FieldEvent::kCopy;
}

std::span<const TextRange> CodeSearch::matches_from(int offset) const {
  return {std::ranges::upper_bound(matches_, offset, {}, &TextRange::end), matches_.end()};
}

int CodeSearch::match_count() const {
  return static_cast<int>(in_all_files_ ? game_matches_.size() : matches_.size());
}

std::pair<int, bool> CodeSearch::locate(TextRange selection) const {
  if (!in_all_files_) {
    const auto next = std::ranges::lower_bound(matches_, selection.begin, {}, &TextRange::begin);
    return {next - matches_.begin(), next != matches_.end() && *next == selection};
  }
  const std::string& file = navigation_.file.name;
  const auto next = std::ranges::lower_bound(
      game_matches_, order_of(file, selection), {},
      [](const GameMatch& match) { return order_of(match.file, match.range); });
  return {next - game_matches_.begin(),
          next != game_matches_.end() && next->file == file && next->range == selection};
}

void CodeSearch::go_to(int index) {
  if (match_count() == 0) return;
  index = (index + match_count()) % match_count();
  if (!in_all_files_) return navigation_.show_match(navigation_.file.name, matches_[index]);
  navigation_.show_match(game_matches_[index].file, game_matches_[index].range);
}

// Returns 1 or -1 if the next or the previous match was asked for.
int CodeSearch::draw_summary(Area row, std::optional<int> current) {
  row = row.inset(dp(6), 0);
  const auto next = [&] { return row.cut_right(control_dp(30)); };
  int move = 0;
  if (icon_button("Next match", next(), Icon::kDown, "Enter")) move = 1;
  if (icon_button("Previous match", next(), Icon::kUp, "Shift+Enter")) move = -1;

  row.cut_left(dp(8));
  const int count = match_count();
  const std::string position = current ? grouped(*current + 1) + "/" + grouped(count)
                                       : grouped(count) + (count == 1 ? " match" : " matches");
  put_text(row, count == 0 ? "no match" : position, {count == 0 ? kRed : kDimText, Face::kSmall},
           dp(14));
  const std::string all = grouped(std::ssize(game_matches_)) +
                          (game_matches_.size() == kMaxGameMatches ? "+" : "") + " in all files";
  if (put_link(row, in_all_files_ ? "this file only" : all, Face::kSmall)) {
    in_all_files_ = !in_all_files_;
  }
  return move;
}

void CodeSearch::draw_results(Area area, std::optional<int> current) {
  fill(area.cut_bottom(dp(1)), kDivider);
  const Pane pane(
      "results", area,
      {.background = kPanelFill, .padding_dp = {6, 2}, .scroll = PaneStyle::Scroll::kDown});
  const RowRange rows = next_rows(static_cast<int>(game_matches_.size()), control_dp(22));
  if (std::exchange(revealed_, current) != current && current) scroll_into_view(rows.row(*current));
  for (int i = rows.first; i < rows.end; ++i) {
    const GameMatch& match = game_matches_[i];
    Area row = rows.row(i);
    if (list_row("result " + std::to_string(i + 1), row, i == current)) {
      navigation_.show_match(match.file, match.range);
    }
    row = row.inset(dp(8), 0);
    put_text(row, place_of(match.file, match.line), {kBlue, Face::kSmall});
    draw_text(row, match.excerpt, {kBodyText, Face::kSmall});
  }
}

}  // namespace scandeck
