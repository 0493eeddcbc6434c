#include "web/window/scores/score_form.h"

#include <algorithm>

#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

constexpr const char* kNameField = "Your name";
constexpr const char* kNamePreference = "player";
constexpr float kFieldHeightDp = 32, kGapDp = 8;
// In the order of ScorePrompt::Kind.
constexpr ImU32 kPromptColours[] = {kDimText, kBrightText, kAmber, kAccent};

float form_height(const ScorePrompt& prompt, float text_width) {
  return wrapped_height(prompt.text, text_width) +
         (prompt.can_submit() ? dp(kGapDp) + dp(kFieldHeightDp) : 0);
}

}  // namespace

ScoreForm::ScoreForm(ScoreOffers& offers, TextFields& fields, const page::Preferences& preferences,
                     const page::Leaderboard& leaderboard)
    : offers_(offers),
      fields_(fields),
      preferences_(preferences),
      leaderboard_(leaderboard),
      name_(preferences.load_text(kNamePreference)) {}

void ScoreForm::draw_at_top(Area& area) {
  const ScorePrompt prompt = offers_.prompt();
  const float width = area.width - dp(28);
  draw_form(area.cut_top(form_height(prompt, width) + dp(26)).inset(dp(14), dp(13)), prompt, width);
  fill(area.cut_top(dp(1)), kDivider);
}

void ScoreForm::draw_card(Area screen, Area& below) {
  if (!offers_.card_visible()) return;
  const ScorePrompt prompt = offers_.prompt();
  const float width = std::min(screen.width - dp(16), dp(420));
  const float text_width = width - dp(52);
  const float height = form_height(prompt, text_width) + dp(24);
  const Area place = below.height >= height + dp(12)
                         ? below.cut_top(height + dp(12)).cut_bottom(height)
                         : screen.cut_bottom(height + dp(8)).cut_top(height);
  const Area card = place.centred(width, height);
  fill(card, kRaisedFill, dp(8));
  outline(card, with_alpha(kAccent, 110), dp(8));
  if (icon_button("Not now", Area(card).cut_top(dp(40)).cut_right(dp(40)), Icon::kClose)) {
    offers_.dismiss_card();
  }
  draw_form(card.inset(dp(12), dp(12)), prompt, text_width);
}

void ScoreForm::draw_form(Area area, const ScorePrompt& prompt, float text_width) {
  draw_wrapped({area.x, area.y, text_width, area.height}, prompt.text,
               {kPromptColours[static_cast<int>(prompt.kind)]});
  if (prompt.can_submit()) draw_name_field(area.cut_bottom(dp(kFieldHeightDp)));
}

void ScoreForm::draw_name_field(Area row) {
  const Area submit = row.cut_right(button_width("Submit"));
  row.cut_right(dp(kGapDp));
  const FieldEvent event = fields_.draw(kNameField, row, name_);
  if (event == FieldEvent::kChanged) offers_.keep_card();
  if (event == FieldEvent::kEscape) offers_.dismiss_card();
  if (!button("Submit", submit, true) && event != FieldEvent::kEnter) return;
  if (name_.empty()) return fields_.focus(kNameField);
  preferences_.save_text(kNamePreference, name_);
  if (const std::optional<ScoreSubmission> submission = offers_.begin_submission()) {
    leaderboard_.submit(submission->ticket, name_, submission->trace_bytes);
  }
}

}  // namespace scandeck
