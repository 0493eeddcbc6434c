#include "sim/player/playback.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

class PlaybackTest : public testing::Test {
 protected:
  // The score counts the frames with A held. With B held, a frame is slow.
  std::shared_ptr<const Game> game_ = load_game({{"main.lua", R"(
      local held = 0
      function _update()
        if pad.get() & pad.A ~= 0 then held = held + 1 end
        if pad.get() & pad.B ~= 0 then for _ = 1, 200000 do end end
        sys.score(held)
      end)"}});
  Playback playback_;
  Controls controls_;

  void tick(int count) {
    while (count-- > 0 && playback_.running()) playback_.tick(controls_);
  }
  int position() const { return playback_.timeline()->position(); }
  std::int64_t score() const { return playback_.console().state().score.of_play().value_or(-1); }
};

TEST_F(PlaybackTest, ASlowFrameLastsItsVideoFramesAndKeepsTheTapsMadeDuringIt) {
  playback_.start(game_);
  controls_.hold("x", kButtonB);
  tick(1);
  ASSERT_EQ(playback_.console().stats().video_frames, 3);
  controls_.hold("x", kButtonA);
  controls_.hold("x", 0);
  tick(2);
  EXPECT_EQ(position(), 1);
  tick(2);
  EXPECT_EQ(position(), 3);
  EXPECT_EQ(score(), 1);
}

TEST_F(PlaybackTest, RewindingMarksThePlayAndGoingOnCutsIt) {
  playback_.start(game_);
  tick(10);
  EXPECT_FALSE(playback_.assisted());
  playback_.seek(4);
  EXPECT_TRUE(playback_.assisted());
  EXPECT_FALSE(playback_.running());
  playback_.paused = false;
  tick(1);
  EXPECT_EQ(playback_.timeline()->length(), 5);
  playback_.start(game_);
  EXPECT_FALSE(playback_.assisted());
}

TEST_F(PlaybackTest, AWatchedTraceIgnoresThePadsAndPausesAtItsEnd) {
  playback_.watch(game_, {{kButtonA, 0}, {0, 0}, {0, 0}});
  controls_.hold("z", kButtonA);
  tick(10);
  EXPECT_EQ(position(), 3);
  EXPECT_EQ(score(), 1);
  EXPECT_TRUE(playback_.paused);
}

TEST_F(PlaybackTest, ResumingFastForwardsThroughTheInputsAndThenPlaysLive) {
  playback_.resume(game_, Inputs(2500, {kButtonA, 0}));
  int ticks = 0;
  for (; playback_.catching_up(); ++ticks) tick(1);
  EXPECT_LT(ticks, 5);
  tick(2);
  EXPECT_EQ(position(), 2502);
  EXPECT_EQ(score(), 2500);
}

TEST_F(PlaybackTest, ResumingKeepsAPauseEvenPastAGameThatFails) {
  playback_.start(game_);
  playback_.paused = true;
  playback_.resume(load_game({{"main.lua", "function _update() error() end"}}), Inputs(2500));
  tick(9);
  playback_.resume(game_, Inputs(2500));
  tick(9);
  EXPECT_TRUE(playback_.paused);
  EXPECT_EQ(position(), 2500);

  playback_.resume(game_, {});
  tick(3);
  EXPECT_EQ(position(), 3);
}

}  // namespace
}  // namespace scandeck
