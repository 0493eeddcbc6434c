#include "web/window/logic/touch_pad.h"

namespace scandeck {

TouchPad::TouchPad(Area room, float pixel_ratio) {
  // In dp, made smaller where 340 by 220 do not fit.
  const float unit = std::min({pixel_ratio, room.width / 340, room.height / 220});
  reach_ = 14 * unit;
  room = room.inset(14 * unit, 0);
  room = room.centred(room.width, std::min(room.height, 250 * unit));

  Area low = room.cut_bottom(56 * unit);
  // Held upright, these two sit in the middle; else they keep clear of the screen.
  if (room.width < 500 * unit) low = low.centred(200 * unit, low.height);
  const auto pill = [&](Area place) { return place.centred(84 * unit, 32 * unit); };
  const Area select = pill(low.cut_left(100 * unit)), start = pill(low.cut_right(100 * unit));

  cross_ = room.cut_left(148 * unit).centred(148 * unit, 148 * unit);
  Area pair = room.cut_right(148 * unit).centred(148 * unit, 116 * unit);
  const float side = 68 * unit;
  keys_ = {{{kButtonA, pair.cut_right(side).cut_top(side)},
            {kButtonB, pair.cut_left(side).cut_bottom(side)},
            {kButtonStart, start},
            {kButtonSelect, select}}};
}

bool TouchPad::on_cross(float x, float y) const {
  return cross_.inset(-reach_, -reach_).contains(x, y);
}

Buttons TouchPad::keys_at(float x, float y) const {
  Buttons buttons = 0;
  for (const Key& key : keys_) {
    const float reach = key.button == kButtonA || key.button == kButtonB ? reach_ : reach_ / 2;
    if (key.area.inset(-reach, -reach).contains(x, y)) buttons |= key.button;
  }
  return buttons;
}

Buttons TouchPad::direction_at(float x, float y) const {
  const float across = x - (cross_.x + cross_.width / 2), down = y - (cross_.y + cross_.height / 2);
  if (std::max(std::abs(across), std::abs(down)) < cross_.width / 12) return 0;
  // A diagonal is narrower than a straight direction, which is more often meant.
  constexpr float kDiagonalSlope = 0.55F;
  Buttons buttons = 0;
  if (std::abs(across) > kDiagonalSlope * std::abs(down)) {
    buttons |= across < 0 ? kButtonLeft : kButtonRight;
  }
  if (std::abs(down) > kDiagonalSlope * std::abs(across)) {
    buttons |= down < 0 ? kButtonUp : kButtonDown;
  }
  return buttons;
}

}  // namespace scandeck
