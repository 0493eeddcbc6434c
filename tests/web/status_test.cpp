#include "web/window/logic/status.h"

#include <gtest/gtest.h>

#include "sim/player/recent_frames.h"

namespace scandeck {
namespace {

TEST(Status, HoldsASpikeOfOneFrameForASecondAndAHalf) {
  RecentFrames recent;
  recent.add({.worst_line_y = 204, .worst_line_cycles = 16'001, .late_lines = 1});
  for (int i = 1; i < 90; ++i) recent.add({.worst_line_y = 7, .worst_line_cycles = 8'000});
  const StatusFigure held = status_figures(recent.worst(), {}).front();
  EXPECT_EQ(held.value + " " + held.detail, "101% at line 204");
  EXPECT_EQ(held.level, StatusFigure::Level::kOver);
  recent.add({});
  EXPECT_EQ(status_figures(recent.worst(), {}).front().value, "50%");
  EXPECT_EQ(recent.worst().late_lines, 0);
}

TEST(Status, NamesTheNewestOfEquallyLoadedLines) {
  RecentFrames recent;
  recent.add({.worst_line_y = 291, .worst_line_cycles = 16'800});
  recent.add({.worst_line_y = 120, .worst_line_cycles = 16'800});
  EXPECT_EQ(recent.worst().worst_line_y, 120);
}

}  // namespace
}  // namespace scandeck
