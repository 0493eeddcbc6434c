#include "web/window/scores/leaderboard.h"

#include <utility>

#include "sim/inspect/wording.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

void Leaderboard::update() {
  if (!game_.open) return;
  if (std::string version = game_.open->version_name(); version != table_.version_name) {
    table_ = {.version_name = std::move(version)};
  }
  const Playback& playback = player_.playback();
  if (table_.watched_id != 0 &&
      (table_.watched_play_number != playback.play_number() || !playback.watching())) {
    page_.forget_replay(std::exchange(table_.watched_id, 0));
  }
}

Area Leaderboard::draw_heading(Area& area) {
  Area heading = cut_heading(area, "VERSION " + std::to_string(game_.open->listing.version));
  const bool asked = icon_button("Refresh the scores", heading.cut_right(dp(20)), Icon::kRestart);
  const int frame = ImGui::GetFrameCount();
  const bool newly_shown = std::exchange(table_.last_drawn_frame, frame) != frame - 1;
  if (newly_shown || asked) page_.load();
  heading.cut_right(dp(8));
  return heading;
}

void Leaderboard::draw_table(Area area) const {
  const char* const caveat =
      "The server replays every entry. That proves a score is possible, not that a person "
      "played it.";
  const Area footer =
      area.cut_bottom(wrapped_height(caveat, area.width - dp(28), Face::kSmall) + dp(16));
  draw_wrapped(footer.inset(dp(14), dp(8)), caveat, {kFaintText, Face::kSmall});

  if (!table_.rows) return;
  if (!table_.failure.empty()) return draw_notice(area, Icon::kWarning, kAmber, table_.failure);
  if (table_.rows->empty()) {
    return draw_notice(area, Icon::kGamepad, kFaintText, "Nobody has a score on this version yet.");
  }
  const Pane pane("leaderboard", area, {.padding_dp = {6, 2}, .scroll = PaneStyle::Scroll::kDown});
  const RowRange rows = next_rows(std::ssize(*table_.rows), dp(device_.touch ? 40 : 30));
  for (int i = rows.first; i < rows.end; ++i) draw_row(rows.row(i), (*table_.rows)[i], i + 1);
}

void Leaderboard::draw_row(Area row, const ScoreRow& entry, int rank) const {
  const bool watched = entry.id == table_.watched_id;
  if (list_row("Watch number " + std::to_string(rank), row, watched)) page_.watch(entry.id);
  const bool lit = watched || ImGui::IsItemHovered();
  tooltip("Watch this play");
  draw_text(row.cut_left(dp(34)), std::to_string(rank), {kFaintText, Face::kBody, Align::kRight});
  draw_icon(row.cut_right(dp(32)), Icon::kPlay, lit ? kAccent : kFaintText, 12);
  draw_text(row.cut_right(dp(56)), minutes_and_seconds(entry.frames / kVideoFramesPerSecond),
            {kFaintText, Face::kSmall, Align::kRight});
  const std::string score = grouped(entry.score);
  draw_text(row.cut_right(text_width(score)), score, {kBrightText});
  draw_text(row.inset(dp(14), 0), entry.name, {entry.id == table_.own_id ? kAccent : kBodyText});
}

void Leaderboard::show_scores(const JsArray<ScoreRow>& rows, const std::string& failure) {
  table_.rows = rows.to_vector();
  table_.failure = failure;
}

void Leaderboard::finish_submission(int ticket, int id, const std::string& reply) {
  if (!player_.offers().finish_submission(ticket, id != 0, reply)) return;
  table_.own_id = id;
  // On a phone, the tab would replace the touch pad.
  if (id != 0 && !device_.touch) navigation_.tab = Tab::kScores;
}

std::string Leaderboard::watch_score(int id, const std::string& trace_bytes) {
  if (const std::optional<Refusal> refusal = player_.watch(trace_bytes)) return refusal->message;
  navigation_.tab = Tab::kScores;
  table_.watched_id = 0;  // the address names the new replay already
  update();
  table_.watched_id = id;
  table_.watched_play_number = player_.playback().play_number();
  return "";
}

}  // namespace scandeck
