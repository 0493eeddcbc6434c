#pragma once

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
  FileTab(CodeViewServices services, Site& site) : services_(services), site_(site) {}

  void draw(Area area, const std::optional<OpenGame>& open, const ShownFile& file);

 private:
  struct Viewing;

  void start_viewing(const OpenGame& open, const std::string& name);
  void make_viewers(std::string_view bytes);

  CodeViewServices services_;
  Site& site_;
  std::shared_ptr<Viewing> viewing_;  // shared, so that a download can tell if it is still wanted
};

}  // namespace scandeck
