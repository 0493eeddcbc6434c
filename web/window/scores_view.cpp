// The scores tab, the card that offers a finished run, and the link to the game's page.
#include <utility>

#include "web/window/logic/words.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/ui/text_field.h"

namespace scandeck {
namespace {

constexpr const char* kNameField = "Your name";
constexpr float kFieldHeightDp = 32, kGapDp = 8;

// What the form says, above its field.
struct Prompt {
  std::string text;
  ImU32 colour = kDimText;
  bool has_field = false;
};

Prompt prompt() {
  const std::optional<Offer>& offer = scores().offer;
  if (const std::optional<std::int64_t> score = score_to_submit()) {
    if (offer && offer->stage == Offer::Stage::kOpen && !offer->reply.empty())
      return {offer->reply, kAmber, true};
    const bool just_accepted =
        offer && offer->stage == Offer::Stage::kAccepted && scores().card_ticks_left > 0;
    const std::string news = just_accepted ? offer->reply + " " : "";
    return {news + "Submit your score of " + grouped(*score) + "?", kBrightText, true};
  }
  const Playback& playback = shell().playback;
  if (offer && offer->stage == Offer::Stage::kSending) return {"The server is replaying it…"};
  if (playback.watching()) return {"This is a replay. Restart to play."};
  if (offer) return {offer->reply, kAccent};
  if (playback.assisted()) return {"A play that was rewound, stepped or replayed does not count."};
  if (playback.console().stopped()) return {"A play that ends in an error does not count."};
  return {"Once you have a score, you can submit it here."};
}

float form_height(const Prompt& shown, float text_width) {
  return wrapped_height(shown.text, text_width) +
         (shown.has_field ? dp(kGapDp) + dp(kFieldHeightDp) : 0);
}

void draw_name_field(Area row) {
  static std::string name = recall_text("player");
  const Area submit = row.cut_right(button_width("Submit"));
  row.cut_right(dp(kGapDp));
  const FieldEvent event = text_field(kNameField, row, name);
  // The card waits for a player who is typing.
  if (event == FieldEvent::kChanged && scores().card_ticks_left > 0)
    scores().card_ticks_left = kMaxTraceVideoFrames;
  if (event == FieldEvent::kEscape) scores().card_ticks_left = 0;
  if (!button("Submit", submit, true) && event != FieldEvent::kEnter) return;
  if (name.empty()) return focus_field(kNameField);
  remember_text("player", name);
  submit_score(name);
}

void draw_form(Area area, const Prompt& shown, float text_width) {
  draw_wrapped({area.x, area.y, text_width, area.height}, shown.text, {shown.colour});
  if (shown.has_field) draw_name_field(area.cut_bottom(dp(kFieldHeightDp)));
}

std::string duration_of(int frames) {
  const int seconds = frames / kBoard.video_frames_per_second;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

void draw_row(Area row, const ScoreRow& entry, int rank) {
  const Scores& state = scores();
  const bool watched = entry.id == state.watched_id;
  if (list_row("Watch number " + std::to_string(rank), row, watched))
    page()["scores"].call<void>("watch", entry.id);
  const bool lit = watched || ImGui::IsItemHovered();
  tooltip("Watch this play");
  draw_text(row.cut_left(dp(34)), std::to_string(rank), {kFaintText, Face::kBody, Align::kRight});
  draw_icon(row.cut_right(dp(32)), Icon::kPlay, lit ? kAccent : kFaintText, 12);
  draw_text(row.cut_right(dp(56)), duration_of(entry.frames),
            {kFaintText, Face::kSmall, Align::kRight});
  const std::string score = grouped(entry.score);
  draw_text(row.cut_right(text_width(score)), score, {kBrightText});
  draw_text(row.inset(dp(14), 0), entry.name, {entry.id == state.own_id ? kAccent : kBodyText});
}

void draw_table(Area area) {
  const Scores& state = scores();
  if (!state.table) return;
  if (!state.table_failure.empty())
    return draw_notice(area, Icon::kWarning, kAmber, state.table_failure);
  if (state.table->empty())
    return draw_notice(area, Icon::kGamepad, kFaintText, "Nobody has a score on this version yet.");
  const Pane pane("leaderboard", area, {.padding_dp = {6, 2}, .scroll = PaneStyle::Scroll::kDown});
  const RowRange rows = next_rows(std::ssize(*state.table), dp(shell().touch ? 40 : 30));
  for (int i = rows.first; i < rows.end; ++i) draw_row(rows.row(i), (*state.table)[i], i + 1);
}

// Whenever the tab comes into sight, or shows another version.
bool table_is_stale() {
  static std::pair<int, std::string> last_drawn;
  const int frame = ImGui::GetFrameCount();
  const auto [last_frame, version] = std::exchange(last_drawn, {frame, scores().version});
  return last_frame != frame - 1 || version != scores().version;
}

}  // namespace

bool scores_tab_shown() { return shell().tab == kScoresTab && !shell().layout.tabs.empty(); }

void draw_scores_tab(Area area) {
  if (!shell().open) return;
  const Prompt shown = prompt();
  const float width = area.width - dp(28);
  const Area form = area.cut_top(form_height(shown, width) + dp(26)).inset(dp(14), dp(13));
  draw_form(form, shown, width);
  fill(area.cut_top(dp(1)), kDivider);

  Area heading = cut_heading(area, "VERSION " + std::to_string(shell().open->version));
  const bool asked = icon_button("Refresh the scores", heading.cut_right(dp(20)), Icon::kRestart);
  if (table_is_stale() || asked) page()["scores"].call<void>("load");
  heading.cut_right(dp(kGapDp));
  if (shell().layout.shape == Layout::Shape::kStacked) put_workshop_link(heading);

  const char* const caveat =
      "The server replays every entry. That proves a score is possible, not that a person "
      "played it.";
  const Area footer = area.cut_bottom(wrapped_height(caveat, width, Face::kSmall) + dp(16));
  draw_wrapped(footer.inset(dp(14), dp(8)), caveat, {kFaintText, Face::kSmall});
  draw_table(area);
}

void draw_score_card(Area screen, Area& below) {
  Scores& state = scores();
  if (!shell().open || !state.offer || state.card_ticks_left == 0 || scores_tab_shown()) return;
  const Prompt shown = prompt();
  const float width = std::min(screen.width - dp(16), dp(420));
  const float text_width = width - dp(52);
  const float height = form_height(shown, text_width) + dp(24);
  const Area place = below.height >= height + dp(12)
                         ? below.cut_top(height + dp(12)).cut_bottom(height)
                         : screen.cut_bottom(height + dp(8)).cut_top(height);
  const Area card = place.centred(width, height);
  fill(card, kRaisedFill, dp(8));
  outline(card, with_alpha(kAccent, 110), dp(8));
  if (icon_button("Not now", Area(card).cut_top(dp(40)).cut_right(dp(40)), Icon::kClose))
    state.card_ticks_left = 0;
  draw_form(card.inset(dp(12), dp(12)), shown, text_width);
}

void put_workshop_link(Area& row) {
  const char* const label = "clone it in the workshop ↗";
  const float width = text_width(label, Face::kSmall) + dp(12);
  if (!has_workshop() || row.width < width) return;
  Area place = row.cut_right(width);
  if (put_link(place, label, Face::kSmall)) page()["scores"].call<void>("openWorkshop");
}

}  // namespace scandeck
