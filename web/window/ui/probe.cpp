#include "web/window/ui/probe.h"

#include <utility>

#include "web/window/ui/draw.h"
#include "web/window/ui/ui.h"

namespace scandeck {

std::vector<ProbedItem> Probe::finish() {
  active_ = false;
  return std::exchange(items_, {});
}

void Probe::add(std::string_view name, bool is_text, Area area) {
  if (!active_) return;
  area = visible_part(area);
  if (!area.empty()) items_.push_back({std::string(name), is_text, area});
}

void probe_control(std::string_view name, Area area) {
  Ui::current().probe().add(name, false, area);
}
void probe_text(std::string_view text, Area area) { Ui::current().probe().add(text, true, area); }

}  // namespace scandeck
