// Pacing, input and playback.
#include <gtest/gtest.h>

#include <vector>

#include "web/window/logic/controls.h"
#include "web/window/logic/pacer.h"
#include "web/window/logic/playback.h"
#include "web/window/logic/status.h"
#include "web/window/logic/touch_pad.h"

namespace scandeck {
namespace {

// A display whose frames come up to `jitter_ms` early or late.
struct Display {
  Pacer pacer;
  double vsync_ms = 0;
  unsigned noise = 1;

  int run(double hz, int frames, double jitter_ms = 0) {
    int ticks = 0;
    for (int i = 0; i < frames; ++i) {
      vsync_ms += 1000 / hz;
      noise = noise * 1'664'525 + 1'013'904'223;
      ticks += pacer.tick_due(vsync_ms + jitter_ms * ((noise >> 16) / 32'768.0 - 1)) ? 1 : 0;
    }
    return ticks;
  }
};

TEST(Pacer, Gives60TicksASecondOnEveryFastDisplay) {
  for (const int hz : {60, 75, 90, 120, 144, 165, 240, 360}) {
    Display display;
    EXPECT_NEAR(display.run(hz, 60 * hz, 1), 3600, 1) << hz << " Hz";
    EXPECT_FALSE(display.pacer.throttled_rate()) << hz << " Hz";
  }
}

TEST(Pacer, TicksOnEveryFrameOfAJitteryDisplayNear60Hz) {
  for (const double hz : {59.94, 60.0}) {
    Display display;
    display.run(hz, 1, 1.4);
    EXPECT_EQ(display.run(hz, 36'000, 1.4), 36'000) << hz << " Hz";
  }
}

TEST(Pacer, SlowsDownWithTheBrowserAndSaysSo) {
  Display display;
  display.run(30, 1);
  EXPECT_EQ(display.run(30, 90), 90);
  EXPECT_EQ(display.pacer.throttled_rate(), 30);
  display.run(60, 130);
  EXPECT_FALSE(display.pacer.throttled_rate());
}

TEST(Pacer, NeverCatchesUp) {
  Display display;
  display.run(240, 240);
  EXPECT_EQ(display.run(0.1, 1), 1);
  EXPECT_EQ(display.run(240, 3), 0);
  EXPECT_EQ(display.run(240, 237), 60);
}

TEST(Keys, GoByThePhysicalKeyAndByTheLetter) {
  EXPECT_EQ(buttons_of_key("KeyZ", "y"), kButtonA);  // QWERTZ, beside X
  EXPECT_EQ(buttons_of_key("KeyY", "z"), kButtonA);  // QWERTZ, the letter
  EXPECT_EQ(buttons_of_key("KeyW", "Z"), kButtonA);  // AZERTY, with Shift
  EXPECT_EQ(buttons_of_key("KeyB", "x"), kButtonB);  // Dvorak
  EXPECT_EQ(buttons_of_key("KeyX", "ч"), kButtonB);
  EXPECT_EQ(buttons_of_key("KeyY", "y"), 0);
}

TEST(Controls, ATapBetweenTwoFramesCountsForOne) {
  Controls controls;
  controls.hold("KeyX", kButtonB);
  controls.hold("KeyX", 0);
  controls.hold_gamepad(1, kButtonA);
  controls.hold_gamepad(1, 0);
  EXPECT_EQ(controls.latch(), (Pads{kButtonB, kButtonA}));
  EXPECT_EQ(controls.latch(), Pads{});
}

TEST(Controls, AButtonStaysDownWhileAnyOfItsKeysIs) {
  Controls controls;
  controls.hold("Space", kButtonA);
  controls.hold("KeyZ", kButtonA);
  controls.latch();
  controls.hold("Space", 0);
  EXPECT_EQ(controls.latch()[0], kButtonA);
  controls.release_all();
  EXPECT_EQ(controls.latch()[0], 0);
}

TEST(Gamepads, ReadEveryUsualMapping) {
  const struct {
    const char* what;
    bool standard;
    std::uint32_t pressed;
    std::vector<double> axes;
    int buttons;
  } cases[] = {
      {"D-pad and A", true, 1 << 14 | 1, {0, 0, 0, 0}, kButtonLeft | kButtonA},
      {"triggers", true, 3 << 6, {0, 0, 0, 0}, 0},
      {"stick", true, 0, {0.8, -0.7, 0, 0}, kButtonRight | kButtonUp},
      {"stick adrift", true, 0, {0.2, -0.3, 1, 1}, 0},
      {"two axes", false, 1 << 9, {0, 1}, kButtonDown | kButtonStart},
      {"Linux hat", false, 1 << 7, {0, 0, -1, 0, 0, -1, -1, 0}, kButtonLeft | kButtonStart},
      {"hat up", false, 0, {0, 0, 0, 0, 0, 0, 0, 0, 0, -1}, kButtonUp},
      {"hat down-left", false, 0, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0.4286}, kButtonDown | kButtonLeft},
      {"hat at rest", false, 0, {0, 0, 0, 0, 0, 0, 0, 0, 0, 1.2857}, 0},
      {"no hat", false, 0, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 0},
      {"no axes", false, 2, {}, kButtonB},
  };
  for (const auto& each : cases) {
    EXPECT_EQ(buttons_of_gamepad({each.standard, each.pressed, each.axes}), each.buttons)
        << each.what;
  }
}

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

TEST(Status, HoldsASpikeOfOneFrameForASecondAndAHalf) {
  RecentFrames recent;
  recent.add({.worst_line_y = 204, .worst_line_cycles = 16'001, .late_lines = 1});
  for (int i = 1; i < 90; ++i) recent.add({.worst_line_y = 7, .worst_line_cycles = 8'000});
  const StatusFigure held = status_figures(recent.worst()).front();
  EXPECT_EQ(held.value + " " + held.detail, "101% at line 204");
  EXPECT_EQ(held.level, StatusFigure::Level::kOver);
  recent.add({});
  EXPECT_EQ(status_figures(recent.worst()).front().value, "50%");
  EXPECT_EQ(recent.worst().late_lines, 0);
}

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

TEST_F(PlaybackTest, ResumingRacesThroughTheInputsAndThenPlaysLive) {
  playback_.resume(game_, Inputs(2500, {kButtonA, 0}));
  int ticks = 0;
  for (; playback_.catching_up(); ++ticks) tick(1);
  EXPECT_LT(ticks, 5);
  tick(2);
  EXPECT_EQ(position(), 2502);
  EXPECT_EQ(score(), 2500);
}

}  // namespace
}  // namespace scandeck
