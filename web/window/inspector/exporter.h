#pragma once

#include <string>

#include "sim/player/player.h"
#include "web/window/current_game.h"
#include "web/window/page.h"
#include "web/window/panes/message.h"

namespace scandeck {

// Downloads the play as a trace, a screenshot or a GIF. web/page/saving.ts encodes the pictures.
class Exporter {
 public:
  Exporter(Player& player, const CurrentGame& game, Message& message, const page::Saving& page)
      : player_(player), game_(game), message_(message), page_(page) {}

  // At the right of the row. It needs an open game.
  void draw_buttons(Area& row);

  // From the page, while it makes a GIF. Returns RGBA, or undefined once another play has begun.
  OptionalBytes clip_picture(unsigned play_number, int position);
  void end_clip(unsigned play_number, int return_position);

 private:
  const Timeline& timeline() const { return *player_.playback().timeline(); }
  std::string file_name(const char* extension) const;
  void save_trace();
  void save_screenshot();
  void save_clip();

  Player& player_;
  const CurrentGame& game_;
  Message& message_;
  const page::Saving& page_;
};

}  // namespace scandeck
