// Lists what a frame shows and where, so that a browser test can find a control and click it.
// Outside such a frame, noting something costs one test of a flag.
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

// The widgets and the text functions call these themselves.
void probe_control(std::string_view name, Area area);
void probe_text(std::string_view text, Area area);

void start_probe();
std::vector<ProbedItem> finish_probe();

}  // namespace scandeck
