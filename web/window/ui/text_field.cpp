#include "web/window/ui/text_field.h"

#include <optional>
#include <utility>
#include <vector>

#include "web/window/page.h"
#include "web/window/ui/draw.h"
#include "web/window/ui/icons.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

struct Field {
  std::string name, text;
  Area area;
  float indent = 0;

  bool operator==(const Field&) const = default;
};

struct ReportedEvent {
  std::string name, text;
  FieldEvent event;
};

std::vector<Field> drawn, placed;
std::optional<ReportedEvent> reported;
std::string to_focus;

}  // namespace

FieldEvent text_field(std::string_view name, Area area, std::string& text, bool search_icon) {
  FieldEvent event = FieldEvent::kNone;
  if (reported && reported->name == name) {
    event = reported->event;
    text = reported->text;
  }
  fill(area, kStageFill, dp(6));
  outline(area, kDivider, dp(6));
  if (search_icon) draw_icon(Area(area).cut_left(dp(30)), Icon::kSearch, kFaintText, 14);
  probe_control(name, area);
  // An <input> cannot be clipped, so it is there only while the field is wholly in sight.
  if (visible_part(area) == area) {
    drawn.push_back({std::string(name), text, area, dp(search_icon ? 28 : 10)});
  }
  return event;
}

void focus_field(std::string_view name) { to_focus = name; }

void cover_fields() { drawn.clear(); }

void place_fields() {
  if (drawn != placed) {
    auto list = emscripten::val::array();
    for (const Field& field : drawn) {
      auto item = to_js(field.area);
      item.set("name", field.name);
      item.set("text", field.text);
      item.set("indent", field.indent);
      list.call<void>("push", item);
    }
    page().call<void>("placeFields", list);
  }
  placed = std::exchange(drawn, {});
  reported.reset();
  if (!to_focus.empty()) page().call<void>("focusField", std::exchange(to_focus, {}));
}

void report_field_event(const std::string& name, FieldEvent event, const std::string& text) {
  reported = {name, text, event};
}

}  // namespace scandeck
