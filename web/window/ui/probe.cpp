#include "web/window/ui/probe.h"

#include <utility>

#include "web/window/ui/draw.h"

namespace scandeck {
namespace {

bool probing = false;
std::vector<ProbedItem> items;

void note(std::string_view name, bool is_text, Area area) {
  if (!probing) return;
  area = visible_part(area);
  if (!area.empty()) items.push_back({std::string(name), is_text, area});
}

}  // namespace

void probe_control(std::string_view name, Area area) { note(name, false, area); }
void probe_text(std::string_view text, Area area) { note(text, true, area); }

void start_probe() { probing = true; }

std::vector<ProbedItem> finish_probe() {
  probing = false;
  return std::exchange(items, {});
}

}  // namespace scandeck
