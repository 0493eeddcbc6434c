#pragma once

#include <string>

#include "sim/player/score_offers.h"
#include "web/window/page.h"
#include "web/window/ui/text_field.h"

namespace scandeck {

// The prompt to submit a score, with the field for the user's name.
class ScoreForm {
 public:
  ScoreForm(ScoreOffers& offers, TextFields& fields, const page::Preferences& preferences,
            const page::Leaderboard& leaderboard);

  // In the Scores tab. Cuts itself off the top of `area`.
  void draw_at_top(Area& area);
  // As a card, while the offer is recent: cut off the top of `below` if that has room, and
  // otherwise over the screen.
  void draw_card(Area screen, Area& below);

 private:
  void draw_form(Area area, const ScorePrompt& prompt, float text_width);
  void draw_name_field(Area row);

  ScoreOffers& offers_;
  TextFields& fields_;
  const page::Preferences& preferences_;
  const page::Leaderboard& leaderboard_;
  std::string name_;
};

}  // namespace scandeck
