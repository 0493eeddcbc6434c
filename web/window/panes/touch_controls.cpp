#include "web/window/panes/touch_controls.h"

#include <bit>

#include "web/window/ui/probe.h"
#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

// Translucent, since a phone on its side has them partly over the screen.
constexpr ImU32 kKeyFill = with_alpha(kBorder, 150);

std::string_view name_of_button(Buttons button) { return kButtonNames[std::countr_zero(button)]; }

void draw_cross(Area cross, Buttons held) {
  const float arm = std::floor(cross.width / 3);
  fill(cross, with_alpha(kRaisedFill, 110), cross.width / 2);
  const Area across = cross.centred(cross.width - dp(8), arm),
             down = cross.centred(arm, cross.height - dp(8));
  const struct {
    Buttons button;
    Icon icon;
    Area area;
  } arms[] = {{kButtonLeft, Icon::kLeft, Area(across).cut_left(arm - dp(4))},
              {kButtonRight, Icon::kRight, Area(across).cut_right(arm - dp(4))},
              {kButtonUp, Icon::kUp, Area(down).cut_top(arm - dp(4))},
              {kButtonDown, Icon::kDown, Area(down).cut_bottom(arm - dp(4))}};
  for (const auto& [button, icon, area] : arms) {
    const bool lit = (held & button) != 0;
    fill(area, lit ? kAccent : kKeyFill, dp(10));
    draw_icon(area, icon, lit ? kStageFill : kBodyText, 22);
    probe_control(name_of_button(button), area);
  }
}

}  // namespace

void TouchControls::draw(Area area) {
  pad_ = TouchPad(area, device_.pixel_ratio);
  const Buttons held = controls_.held()[0];
  draw_cross(pad_.cross(), held);
  for (const auto& [button, place] : pad_.keys()) {
    const bool lit = (held & button) != 0, round = button == kButtonA || button == kButtonB;
    fill(place, lit ? kAccent : kKeyFill, place.height / 2);
    draw_text(place, name_of_button(button),
              {lit     ? kStageFill
               : round ? kBrightText
                       : kBodyText,
               round ? Face::kTitle : Face::kSmall, Align::kCentre});
    probe_control(name_of_button(button), place);
  }
}

bool TouchControls::take_finger(int finger, float x, float y, bool down) {
  if (!fingers_.contains(finger)) {
    if (!down || (!pad_.on_cross(x, y) && pad_.keys_at(x, y) == 0)) return false;
    fingers_[finger] = pad_.on_cross(x, y) ? LandedOn::kCross : LandedOn::kKeys;
  }
  const Buttons buttons =
      fingers_[finger] == LandedOn::kCross ? pad_.direction_at(x, y) : pad_.keys_at(x, y);
  controls_.hold("finger " + std::to_string(finger), down ? buttons : 0);
  if (!down) fingers_.erase(finger);
  return true;
}

}  // namespace scandeck
