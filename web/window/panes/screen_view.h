#pragma once

#include "sim/player/player.h"
#include "web/window/current_game.h"
#include "web/window/logic/layout.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// The player's picture, with any notice that the game is loading, paused or stopped.
class ScreenView {
 public:
  ScreenView(Player& player, const CurrentGame& game) : player_(player), game_(game) {}

  // Uploads the current frame, if it is new.
  void update();
  void draw(const Layout& layout);

 private:
  void draw_picture(const Layout& layout) const;

  Player& player_;
  const CurrentGame& game_;
  Texture texture_;
};

}  // namespace scandeck
