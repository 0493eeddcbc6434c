#include "web/window/logic/touch_pad.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

TEST(TouchPad, FitsItsRoomAndGivesEachControlItsOwnButton) {
  for (const Area room : {Area{0, 900, 1170, 1200}, Area{0, 0, 2532, 1170}, Area{9, 9, 700, 330}}) {
    const TouchPad pad(room, 3);
    for (const auto& [button, area] : pad.keys()) {
      const float x = area.x + area.width / 2, y = area.y + area.height / 2;
      EXPECT_TRUE(room.contains(area.x, area.y) && room.contains(area.right(), area.bottom()));
      EXPECT_EQ(pad.keys_at(x, y), button);
      EXPECT_FALSE(pad.on_cross(x, y));
    }
    const float x = pad.cross().x + pad.cross().width / 2,
                y = pad.cross().y + pad.cross().height / 2;
    EXPECT_EQ(pad.direction_at(x, y), 0);
    EXPECT_EQ(pad.direction_at(x + 900, y + 200), kButtonRight);
    EXPECT_EQ(pad.direction_at(x - 60, y - 60), kButtonLeft | kButtonUp);
  }
  EXPECT_FALSE(TouchPad().on_cross(0, 0));
}

}  // namespace
}  // namespace scandeck
