#pragma once

#include <utility>

#include "web/window/page.h"

namespace scandeck {

// Tells the page where to lay the elements of web/page/scores/, which show offers and leaderboards.
class ScorePlaces {
 public:
  explicit ScorePlaces(const page::Scores& page) : page_(page) {}

  // Whatever a frame does not place is hidden.
  void place_panel(Area area) { drawn_.panel = area; }
  // The card goes at the top of `below` if that has room, and otherwise over the screen.
  void place_card(Area screen, Area below) {
    drawn_.screen = screen;
    drawn_.below = below;
  }
  void hide_drawn() { drawn_ = {}; }

  void end_frame() {
    if (drawn_ != placed_) page_.place(drawn_.panel, drawn_.screen, drawn_.below);
    placed_ = std::exchange(drawn_, {});
  }

 private:
  struct Areas {
    Area panel, screen, below;

    bool operator==(const Areas&) const = default;
  };

  const page::Scores& page_;
  Areas drawn_, placed_;
};

}  // namespace scandeck
