#include "web/window/ui/text_field.h"

#include <utility>

#include "web/window/ui/draw.h"
#include "web/window/ui/icons.h"
#include "web/window/ui/probe.h"

namespace scandeck {

FieldEvent TextFields::draw(std::string_view name, Area area, std::string& text, bool search_icon) {
  FieldEvent event = FieldEvent::kNone;
  if (pending_ && pending_->name == name) {
    event = pending_->event;
    text = pending_->text;
  }
  fill(area, kStageFill, dp(6));
  outline(area, kDivider, dp(6));
  if (search_icon) draw_icon(Area(area).cut_left(dp(30)), Icon::kSearch, kFaintText, 14);
  probe_control(name, area);
  // An <input> cannot be clipped, so it exists only while the whole field is visible.
  if (visible_part(area) == area) {
    drawn_.push_back({std::string(name), text, area, dp(search_icon ? 28 : 10)});
  }
  return event;
}

void TextFields::end_frame() {
  if (drawn_ != placed_) page_.place(drawn_);
  placed_ = std::exchange(drawn_, {});
  pending_.reset();
  if (!to_focus_.empty()) page_.focus(std::exchange(to_focus_, {}));
}

}  // namespace scandeck
