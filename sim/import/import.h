// `scandeck import`: turns any PNG into an indexed one for a group of a game. It only plans; the
// host writes the files.
#pragma once

#include <string>
#include <vector>

#include "sim/assets/game.h"

namespace scandeck {

struct ImportRequest {
  std::string image_file;  // as the user named it, for messages
  std::string image_name;  // without its folders
  std::string image_bytes;
  // The game's files that are the image itself, under any name. None is ever written.
  std::vector<std::string> image_in_game;

  std::string group, name;                      // empty for the defaults
  int frame_width_px = 0, frame_height_px = 0;  // 0 for one sprite of the whole image
  bool nearest = false, force = false;
};

struct ImportPlan {
  struct Write {
    std::string file, bytes;
    std::string summary;  // what changes, for the user
  };
  // In an order that leaves a valid game after each. None if there are errors.
  std::vector<Write> writes;

  std::vector<Diagnostic> errors, warnings;
  bool call_at_fault = false;  // rather than a file
};

ImportPlan plan_import(const Game& game, const ImportRequest& request);

}  // namespace scandeck
