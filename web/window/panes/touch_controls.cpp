#include <bit>
#include <map>

#include "web/window/logic/touch_pad.h"
#include "web/window/panes/panes.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

enum class Grip : std::uint8_t { kCross, kKeys };

TouchPad pad;  // as last drawn
std::map<int, Grip> fingers;

// See-through, since a phone on its side has them partly over the screen.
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

void hide_touch_pad() { pad = {}; }

void draw_touch_pad(Area area) {
  pad = TouchPad(area, shell().pixel_ratio);
  const Buttons held = shell().controls.held()[0];
  draw_cross(pad.cross(), held);
  for (const auto& [button, place] : pad.keys()) {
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

bool press_touch_pad(int finger, float x, float y, bool down) {
  if (!fingers.contains(finger)) {
    if (!down || (!pad.on_cross(x, y) && pad.keys_at(x, y) == 0)) return false;
    fingers[finger] = pad.on_cross(x, y) ? Grip::kCross : Grip::kKeys;
  }
  const Buttons buttons =
      fingers[finger] == Grip::kCross ? pad.direction_at(x, y) : pad.keys_at(x, y);
  shell().controls.hold("finger " + std::to_string(finger), down ? buttons : 0);
  if (!down) fingers.erase(finger);
  return true;
}

}  // namespace scandeck
