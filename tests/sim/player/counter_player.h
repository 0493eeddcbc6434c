#pragma once

#include "tests/sim/player/test_player.h"

namespace scandeck {

// Its game: A scores a point, START ends the run, SELECT ends it with a point more and keeps the
// points, and B is an error.
struct CounterPlayer : TestPlayer {
  CounterPlayer() { open("ada/counter@1"); }

  void open(const char* leaderboard) {
    player.open(GameFiles{{"main.lua", R"(
        local points = 0
        function _update()
          local pressed = pad.pressed()
          if pressed & pad.A ~= 0 then points = points + 1 sys.score(points) end
          if pressed & pad.START ~= 0 then sys.score(points, true) points = 0 end
          if pressed & pad.SELECT ~= 0 then points = points + 1 sys.score(points, true) end
          if pressed & pad.B ~= 0 then error("broken") end
          if pad.get() & pad.UP ~= 0 then for _ = 1, 50000 do end end
        end)"}},
                {.leaderboard = leaderboard});
  }
  // Then waits, so that the next end is another run's.
  void finish_run(int points) {
    press(kButtonA, points);
    press(kButtonStart);
    tick(kShortestRunFrames);
  }
  void hold(Buttons buttons, int ticks) {
    player.controls().hold("test", buttons);
    tick(ticks);
    player.controls().hold("test", 0);
  }
  ScoreOffer latest() const { return offers.all().at(offers.all().size() - 1); }

  ScoreOffers& offers = player.offers();
};

}  // namespace scandeck
