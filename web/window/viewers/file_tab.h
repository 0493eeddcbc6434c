#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "web/window/current_game.h"
#include "web/window/navigation.h"
#include "web/window/site.h"
#include "web/window/viewers/code_view.h"

namespace scandeck {

// The Code tab. It finds the bytes of the file to show, and the viewer for them.
class FileTab {
 public:
  FileTab(CodeViewServices services, TextFields& fields, Site& site)
      : services_(services), settings_{{fields, services.navigation}}, site_(site) {}

  void draw(Area area, const std::optional<OpenGame>& open);
  // Shows this tab and a text in it, and focuses the search field.
  void start_search();

 private:
  struct Viewing;

  void start_viewing(const OpenGame& open, const std::string& name);
  void make_viewers(std::string_view bytes);
  void follow_navigation(const OpenGame& open);
  void draw_name(Area& toolbar) const;

  CodeViewServices services_;
  CodeViewSettings settings_;
  Site& site_;
  std::string game_name_;
  std::map<std::string, FilePlace> places_;  // in that game, by file
  std::string last_text_file_;
  int request_ = 0;  // the last of the Navigation's that was followed
  bool as_text_ = false, search_wanted_ = false;
  std::shared_ptr<Viewing> viewing_;  // shared, so that a download can tell if it is still wanted
};

}  // namespace scandeck
