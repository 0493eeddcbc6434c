// Lists what a frame shows and where, so that a browser test can find a control and click it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "web/window/logic/area.h"

namespace scandeck {

struct ProbedItem {
  std::string name;  // a control's name, or a text in full
  bool is_text = false;
  Area area;  // the part that is not clipped
};

class Probe {
 public:
  // Items are recorded only between these two.
  void start() { active_ = true; }
  std::vector<ProbedItem> finish();

  void add(std::string_view name, bool is_text, Area area);

 private:
  bool active_ = false;
  std::vector<ProbedItem> items_;
};

// These add to the current Ui's probe. The widgets and the text functions call them.
void probe_control(std::string_view name, Area area);
void probe_text(std::string_view text, Area area);

}  // namespace scandeck
