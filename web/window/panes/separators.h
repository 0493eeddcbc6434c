#pragma once

#include "web/window/device.h"
#include "web/window/logic/layout.h"
#include "web/window/page.h"

namespace scandeck {

struct Separator;

// How the user has divided the window: the lines that can be dragged, and the reading layout. All
// are saved as preferences, and a double click resets a line.
class Separators {
 public:
  Separators(const page::Preferences& preferences, const Device& device);

  const PaneSizes& sizes() const { return sizes_; }
  bool reading() const { return reading_; }
  void toggle_reading();

  void draw(const Layout& layout);

 private:
  void draw_separator(const Separator& separator, const Layout& layout);
  void follow_drag(const Separator& separator, const Layout& layout, bool held);

  const page::Preferences& preferences_;
  const Device& device_;
  PaneSizes sizes_;
  bool reading_;
  // When the drag began.
  Area pane_before_;
  float size_before_ = 0;
};

}  // namespace scandeck
