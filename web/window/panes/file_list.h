#pragma once

#include "sim/player/playback.h"
#include "web/window/current_game.h"
#include "web/window/logic/area.h"
#include "web/window/navigation.h"

namespace scandeck {

// The open game's files. It scrolls to each one that is opened.
class FileList {
 public:
  FileList(const CurrentGame& game, const Playback& playback, Navigation& navigation)
      : game_(game), playback_(playback), navigation_(navigation) {}

  void draw(Area area, bool with_heading);

 private:
  void draw_file(Area row, const ListedFile& file) const;

  const CurrentGame& game_;
  const Playback& playback_;
  Navigation& navigation_;
  // When it last scrolled to the open file.
  int request_ = 0;
  Area area_;
  int frames_to_settle_ = 0;
};

}  // namespace scandeck
