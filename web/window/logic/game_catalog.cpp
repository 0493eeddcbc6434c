#include "web/window/logic/game_catalog.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sim/formats/text.h"
#include "web/window/logic/search_case.h"

namespace scandeck {

void GameCatalog::assign(std::vector<ListedGame> games) {
  games_ = std::move(games);
  searched_.clear();
  for (const ListedGame& game : games_) {
    searched_.push_back(fold_for_search(game.title + " " + game.name()));
  }
  filter(query_);
}

void GameCatalog::filter(std::string_view query) {
  query_ = fold_for_search(query);
  matches_.resize(games_.size());
  std::iota(matches_.begin(), matches_.end(), 0);
  for (std::string_view words = query_; !words.empty();) {
    const std::string_view word = take_word(words);
    std::erase_if(matches_, [&](int i) { return searched_[i].find(word) == std::string::npos; });
  }
}

}  // namespace scandeck
