#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "web/window/logic/game_search.h"
#include "web/window/ui/text_field.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

// The search field, and its matches in the shown file and in all of the game's. The query stays as
// the files change. It goes to a match through the Navigation.
class CodeSearch {
 public:
  CodeSearch(TextFields& fields, Navigation& navigation)
      : fields_(fields), navigation_(navigation) {}

  // Both must last until the next call, or until draw() is no longer called.
  void set_file(const Game& game, const SourceText& source);
  void focus();

  // Cuts what it needs off the top of `body`. The search goes on from `selection`, which is empty
  // at the top of the view if there is none. Returns true if the user asked to copy the match.
  bool draw(Area toolbar, Area& body, TextRange selection);

  // From the first match in the shown file that ends after `offset`.
  std::span<const TextRange> matches_from(int offset) const;

 private:
  void search();
  int match_count() const;
  // The index of the first match at or after the selection, and whether it is the selection.
  std::pair<int, bool> locate(TextRange selection) const;
  void go_to(int index);
  int draw_summary(Area row, std::optional<int> current);
  void draw_results(Area area, std::optional<int> current);

  TextFields& fields_;
  Navigation& navigation_;
  const Game* game_ = nullptr;
  const SourceText* source_ = nullptr;
  std::string query_;
  bool in_all_files_ = false;
  std::vector<TextRange> matches_;
  std::vector<GameMatch> game_matches_;
  std::optional<int> revealed_;  // the result that the list last scrolled to
};

}  // namespace scandeck
