#include "blitter/background.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

TEST(Background, TheLastCallToCoverALineWins) {
  Background background;
  background.show({}, 0, 0, 100);
  background.show({}, 0, 0, 300);
  background.show({}, 0, 0, 200);
  background.show({}, 0, 0, kScreenHeight);
  ASSERT_EQ(background.splits().size(), 2U);
  EXPECT_EQ(background.splits()[1].first_line, 200);

  background.show({}, 0, 0, -kFarthest);
  ASSERT_EQ(background.splits().size(), 1U);
  EXPECT_EQ(background.splits()[0].first_line, 0);
}

}  // namespace
}  // namespace scandeck
