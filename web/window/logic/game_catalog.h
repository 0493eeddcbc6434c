#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scandeck {

struct ListedGame {
  std::string author, project, title;
  std::string thumbnail;  // its hash; empty if it has none
  int version = 0;

  std::string name() const { return author + "/" + project; }
};

// Every published game, and those that pass the filter.
class GameCatalog {
 public:
  void assign(std::vector<ListedGame> games);
  // Keeps the games whose title or name has every word of `query`, in any case.
  void filter(std::string_view query);

  const std::vector<ListedGame>& games() const { return games_; }
  const std::vector<int>& matches() const { return matches_; }  // indices into games()

 private:
  std::vector<ListedGame> games_;
  std::vector<std::string> searched_;  // each game's title and name, case-folded
  std::string query_;
  std::vector<int> matches_;
};

}  // namespace scandeck
