#pragma once

#include <string>

#include "web/window/current_game.h"
#include "web/window/logic/game_catalog.h"
#include "web/window/navigation.h"
#include "web/window/panes/thumbnails.h"
#include "web/window/ui/text_field.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

// The site's games, with a field that filters them.
class GameList {
 public:
  GameList(const CurrentGame& game, Site& site, Navigation& navigation, TextFields& fields,
           const page::Mirror& mirror)
      : game_(game),
        site_(site),
        navigation_(navigation),
        fields_(fields),
        mirror_(mirror),
        thumbnails_(site) {}

  void set_catalog(const JsArray<ListedGame>& games);
  void draw(Area area, bool with_heading);

 private:
  void pick(const ListedGame& game);
  void draw_game(Area row, const ListedGame& game);
  void scroll_to_picked(const RowRange& rows);

  const CurrentGame& game_;
  const Site& site_;
  Navigation& navigation_;
  TextFields& fields_;
  const page::Mirror& mirror_;
  GameCatalog catalog_;
  Thumbnails thumbnails_;
  std::string query_;
  std::string scrolled_to_;  // the name of a game
};

}  // namespace scandeck
