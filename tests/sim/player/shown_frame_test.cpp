// The picture and the figures are those of the frame that the playback names.
#include <gtest/gtest.h>

#include "sim/player/heap_gauge.h"
#include "tests/sim/player/test_player.h"

namespace scandeck {
namespace {

// Each frame keeps 10 KB more, and makes as much garbage.
const GameFiles kFailsAtFrame200 = {{"main.lua", R"(
    local kept = {}
    function _update()
      gfx.backdrop(sys.frame())
      kept[#kept + 1] = ("x"):rep(10000) .. sys.frame()
      assert(sys.frame() < 200)
    end)"}};

class ShownFrameTest : public testing::Test, protected TestPlayer {
 protected:
  ShownFrameTest() { player.open(kFailsAtFrame200); }

  void expect_frame_199() {
    player.paint();
    EXPECT_TRUE(player.playback().console().stopped());
    ASSERT_NE(player.picture(), nullptr);
    EXPECT_EQ(player.picture()->pixels[0], to_pixel(199));
    EXPECT_GT(player.shown_stats().worst_line_cycles, 0);
    EXPECT_EQ(player.shown_stats().frame, 199);
  }
};

TEST_F(ShownFrameTest, ASeekIntoAnErrorShowsTheLastGoodFrame) {
  tick(300);
  player.seek(20);
  player.paint();
  player.seek(201);
  EXPECT_GT(player.shown_stats().worst_line_cycles, 0);
  expect_frame_199();
}

TEST_F(ShownFrameTest, SoDoesAReplayOfTheInputs) {
  tick(300);
  player.open(kFailsAtFrame200, {.replay_inputs = true});
  tick(10);
  expect_frame_199();
}

TEST_F(ShownFrameTest, TheHeapIsSampledWhileRunningAndExactWhenStill) {
  HeapGauge gauge;
  const auto kilobytes = [&] {
    gauge.update(player.playback());
    return static_cast<double>(gauge.live_bytes()) / 1000;
  };
  tick(10);
  const double at_ten = kilobytes();
  EXPECT_NEAR(at_ten, 100, 5);
  tick(10);
  EXPECT_EQ(kilobytes(), at_ten);
  tick(50);
  EXPECT_NEAR(kilobytes(), 700, 15);
  tick(300);
  EXPECT_NEAR(kilobytes(), 2000, 30);
  player.seek(10);
  EXPECT_EQ(kilobytes(), at_ten);
}

}  // namespace
}  // namespace scandeck
