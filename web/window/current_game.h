#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/assets/game.h"
#include "web/window/logic/game_catalog.h"

namespace scandeck {

struct GameDetails {
  ListedGame listing;
  std::string description, controls;
};

struct ListedFile {
  std::string name, hash;
  int size_bytes = 0;
};

// The game in the Player, with what the panes say about it.
struct OpenGame : GameDetails {
  std::vector<ListedFile> files;  // all of them; `game` holds only those that the console reads
  std::shared_ptr<const Game> game;

  // "author/project@3".
  std::string version_name() const {
    return listing.name() + "@" + std::to_string(listing.version);
  }
};

// Shown in place of the screen while no game is open.
struct Notice {
  std::string text;
  std::optional<float> progress;  // 0 to 1 while loading; nullopt after a failure
};

// Only GameOpener changes it.
struct CurrentGame {
  std::string picked;  // "author/project" of the game that is open or loading
  std::optional<OpenGame> open;
  Notice notice;
};

}  // namespace scandeck
