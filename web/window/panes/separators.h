#pragma once

#include "web/window/device.h"
#include "web/window/logic/layout.h"
#include "web/window/page.h"

namespace scandeck {

struct Separator;

// The four lines that can be dragged. They are saved as preferences, and a double click resets one.
class Separators {
 public:
  Separators(const page::Preferences& preferences, const Device& device);

  const PaneSizes& sizes() const { return sizes_; }
  void draw(const Layout& layout);

 private:
  void draw_separator(const Separator& separator, const Layout& layout);

  const page::Preferences& preferences_;
  const Device& device_;
  PaneSizes sizes_;
};

}  // namespace scandeck
