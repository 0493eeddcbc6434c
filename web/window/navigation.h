#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace scandeck {

// Their names are in panes/tabs.cpp.
enum class Tab : std::uint8_t { kPlay, kCode, kLine, kPool, kScores, kGames, kFiles, kLog };

struct ShownFile {
  std::string name;
  int line = 0;     // to scroll to and mark; 0 for none
  int request = 0;  // counts the selections, so that a repeated one is noticed
};

// Which tab and which file the user is looking at.
struct Navigation {
  std::optional<Tab> tab;  // nullopt, or one that the layout lacks, shows the first
  ShownFile file;

  void select_file(std::string_view name, int line = 0) {
    file = {std::string(name), line, file.request + 1};
  }
  void show_file(std::string_view name, int line = 0) {
    select_file(name, line);
    tab = Tab::kCode;
  }
};

}  // namespace scandeck
