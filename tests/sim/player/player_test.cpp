#include "sim/player/player.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "sim/tools/screenshot.h"
#include "tests/sim/audio/sound_samples.h"
#include "tests/sim/player/test_player.h"

namespace scandeck {
namespace {

// A moves a box by a random step and beeps, START ends the run, and B is an error.
GameFiles box_game(int colour, double beep_hz, int music_period) {
  const std::string lua = "local colour = " + std::to_string(colour) + R"(
      local x = 0
      snd.music("tune")
      function _update()
        if pad.pressed() & pad.A ~= 0 then x = x + math.random(9) snd.play("beep") end
        if pad.pressed() & pad.START ~= 0 then sys.score(x, true) end
        if pad.pressed() & pad.B ~= 0 then error("broken") end
      end
      function _draw() gfx.rect(x, 0, 10, 10, colour) end)";
  return {{"main.lua", lua},
          {"beep.wav", SampleWav{.hz = {beep_hz}}.bytes()},
          {"tune.mod", SampleMod{.cells = {{0, 0, 1, music_period, 0}}}.bytes()}};
}

GameFiles red_game() { return box_game(0xFF0000, 440, 428); }
GameFiles blue_game() { return box_game(0x0000FF, 1500, 214); }

// Plays a script on a 60 Hz display, and records everything that a host can see.
struct ScriptedPlay : TestPlayer {
  ScriptedPlay(GameFiles files, const char* leaderboard, int frames_per_press)
      : period(frames_per_press) {
    player.open(std::move(files), {.leaderboard = leaderboard});
  }

  void display_frame(int frame) {
    const Buttons buttons = frame == 20 ? kButtonStart : frame % period == 0 ? kButtonA : 0;
    player.controls().hold("key", buttons);
    player.on_display_frame(frame * 1000.0 / 60);
    if (player.paint() && frame % 6 == 0) pictures.push_back(picture_hash(*player.picture()));
    prompts.push_back(player.offers().notice().text);
  }

  int period;
  std::vector<std::string> pictures, prompts;
};

void expect_same_play(ScriptedPlay& actual, ScriptedPlay& expected) {
  EXPECT_EQ(actual.pictures, expected.pictures);
  EXPECT_TRUE(actual.audio.samples == expected.audio.samples);
  EXPECT_EQ(actual.audio.silences, expected.audio.silences);
  EXPECT_EQ(actual.prompts, expected.prompts);
  const std::vector<ScoreOffer>& offered = actual.player.offers().all();
  ASSERT_EQ(offered.size(), 1U);
  EXPECT_EQ(offered[0].trace_bytes, expected.player.offers().all().at(0).trace_bytes);
  EXPECT_EQ(offered[0].id, expected.player.offers().all().at(0).id);
}

TEST(TwoPlayers, InterleavedGiveThePicturesSoundAndOffersOfEachAlone) {
  constexpr int kFrames = 25;
  ScriptedPlay red_alone(red_game(), "red", 3);
  for (int frame = 0; frame < kFrames; ++frame) red_alone.display_frame(frame);
  ScriptedPlay blue_alone(blue_game(), "blue", 7);
  for (int frame = 0; frame < kFrames; ++frame) blue_alone.display_frame(frame);
  ASSERT_EQ(red_alone.pictures.size(), 4U);
  ASSERT_NE(red_alone.pictures.front(), red_alone.pictures.back());
  ASSERT_NE(red_alone.pictures.back(), blue_alone.pictures.back());
  ASSERT_TRUE(red_alone.audio.samples != blue_alone.audio.samples);
  ASSERT_NE(red_alone.prompts.back(), blue_alone.prompts.back());

  ScriptedPlay red(red_game(), "red", 3), blue(blue_game(), "blue", 7);
  for (int frame = 0; frame < kFrames; ++frame) {
    red.display_frame(frame);
    blue.display_frame(frame);
  }
  expect_same_play(red, red_alone);
  expect_same_play(blue, blue_alone);
}

TEST(TwoPlayers, OneIsRewoundBrokenAndReopenedAndTheOtherDoesNotNotice) {
  ScriptedPlay alone(red_game(), "red", 3);
  for (int frame = 0; frame < 25; ++frame) alone.display_frame(frame);

  ScriptedPlay watched(red_game(), "red", 3);
  TestPlayer other;
  for (int frame = 0; frame < 25; ++frame) {
    watched.display_frame(frame);
    if (frame % 5 != 1) continue;
    other.player.open(blue_game(), {.leaderboard = std::to_string(frame)});
    other.press(kButtonA | kButtonStart);
    other.player.paint();
    ASSERT_TRUE(other.player.offers().begin_submission(other.player.offers().card_offer()));
    other.player.seek(1);
    other.player.set_paused(false);
    other.press(kButtonB);
    ASSERT_EQ(other.player.state_text(), "Stopped");
    other.player.close();
  }
  expect_same_play(watched, alone);
}

class PlayerTest : public testing::Test, protected TestPlayer {
 protected:
  PlayerTest() { player.open(red_game()); }

  std::string trace_bytes() const { return write_trace(*player.playback().timeline()->trace()); }
};

TEST_F(PlayerTest, PaintsEachFrameOnceAndKeepsTheLastGoodOneAfterAnError) {
  EXPECT_FALSE(player.paint());
  EXPECT_EQ(player.picture(), nullptr);
  tick(1);
  ASSERT_TRUE(player.paint());
  EXPECT_FALSE(player.paint());
  press(kButtonB);
  EXPECT_FALSE(player.paint());
  EXPECT_EQ(player.picture()->line(0)[0], to_pixel(0xFF0000));
  player.restart();
  EXPECT_TRUE(player.paint());
  EXPECT_EQ(player.picture(), nullptr);
}

TEST_F(PlayerTest, MixesAVideoFrameForEachTickAndFallsSilentOnceOnAPause) {
  tick(3);
  EXPECT_EQ(audio.video_frames(), 3);
  EXPECT_GT(std::ranges::max(audio.samples), 1000);
  player.set_paused(true);
  for (const double now_ms : {0, 20, 40}) EXPECT_FALSE(player.on_display_frame(now_ms));
  EXPECT_EQ(audio.video_frames(), 3);
  EXPECT_EQ(audio.silences, 1);
}

TEST_F(PlayerTest, SuspendingSilencesAtOnceAndTheTimeAwayIsNotPlayed) {
  player.on_display_frame(0);
  ASSERT_TRUE(player.on_display_frame(17));
  player.set_suspended(true);
  EXPECT_EQ(audio.silences, 1);
  EXPECT_EQ(player.state_text(), "Paused");
  player.set_suspended(false);
  EXPECT_FALSE(player.on_display_frame(9000));
  EXPECT_TRUE(player.on_display_frame(9017));
  EXPECT_EQ(position(), 2);
}

TEST_F(PlayerTest, WatchesItsOwnTraceAndRefusesAnotherGames) {
  press(kButtonA, 2);
  const std::string trace = trace_bytes();
  EXPECT_FALSE(player.watch(trace));
  EXPECT_EQ(player.state_text(), "Watching a replay");
  tick(10);
  EXPECT_EQ(trace_bytes(), trace);

  player.open(blue_game());
  tick(1);
  EXPECT_TRUE(player.watch(trace));
  EXPECT_EQ(position(), 1);
}

TEST_F(PlayerTest, ReplaysTheInputsUpToTheCurrentFrameEvenAcrossABrokenEdit) {
  tick(10);
  player.seek(6);
  player.open(GameFiles{{"main.lua", "if if"}}, {.replay_inputs = true});
  EXPECT_EQ(player.state_text(), "Stopped");
  player.open(blue_game(), {.replay_inputs = true});
  tick(1);
  EXPECT_EQ(position(), 6);
}

TEST_F(PlayerTest, AClosedPlayerIgnoresEveryCommand) {
  tick(1);
  const std::string trace = trace_bytes();
  player.close();
  player.restart();
  player.seek(1);
  player.step();
  tick(1);
  player.paint();
  EXPECT_TRUE(player.watch(trace));
  EXPECT_FALSE(player.is_open());
  EXPECT_EQ(player.picture(), nullptr);
  EXPECT_EQ(player.state_text(), "");
  EXPECT_EQ(player.offers().offer_score_so_far(), "");
}

TEST(Player, APlayMovesToAnotherPlayerAndWaitsThere) {
  TestPlayer first, second, stranger;
  first.player.open(red_game());
  first.press(kButtonA, 5);
  const std::string trace = first.player.trace();

  second.player.open(red_game());
  second.player.continue_from(trace);
  second.tick(3);
  EXPECT_EQ(second.player.state_text(), "Paused");
  EXPECT_EQ(second.player.trace(), trace);
  second.player.set_paused(false);
  second.tick(2);
  EXPECT_EQ(second.position(), first.position() + 2);

  stranger.player.open(blue_game());
  stranger.player.continue_from(trace);
  stranger.tick(3);
  EXPECT_EQ(stranger.position(), 3);
}

}  // namespace
}  // namespace scandeck
