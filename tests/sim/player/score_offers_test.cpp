#include "sim/player/score_offers.h"

#include <gtest/gtest.h>

#include <variant>

#include "tests/sim/player/test_player.h"

namespace scandeck {
namespace {

class ScoreOffersTest : public testing::Test, protected TestPlayer {
 protected:
  ScoreOffersTest() { open("ada/counter@1"); }

  // A scores a point, START ends the run, and B is an error.
  void open(const char* leaderboard) {
    player.open(GameFiles{{"main.lua", R"(
        local points = 0
        function _update()
          local pressed = pad.pressed()
          if pressed & pad.A ~= 0 then points = points + 1 sys.score(points) end
          if pressed & pad.START ~= 0 then sys.score(points, true) points = 0 end
          if pressed & pad.B ~= 0 then error("broken") end
        end)"}},
                {.leaderboard = leaderboard});
  }
  void finish_run(int points) {
    press(kButtonA, points);
    press(kButtonStart);
  }
  int send() { return offers.begin_submission().value().ticket; }

  ScoreOffers& offers = player.offers();
};

TEST_F(ScoreOffersTest, AFinishedRunIsOfferedWithItsTraceUpToThatFrame) {
  finish_run(3);
  tick(20);
  EXPECT_TRUE(offers.card_visible());
  EXPECT_EQ(offers.prompt().text, "Submit your score of 3?");
  const auto trace = std::get<Trace>(read_trace(offers.begin_submission().value().trace_bytes));
  EXPECT_EQ(trace.claimed_score, 3);
  EXPECT_EQ(trace.inputs.size(), 7U);
}

TEST_F(ScoreOffersTest, AnUnfinishedRunIsSentOnlyOnRequest) {
  EXPECT_FALSE(offers.begin_submission());
  press(kButtonA, 2);
  EXPECT_FALSE(offers.offer());
  EXPECT_FALSE(offers.card_visible());
  EXPECT_EQ(offers.score_to_submit(), 2);
  EXPECT_TRUE(offers.begin_submission());
}

TEST_F(ScoreOffersTest, NothingIsOfferedWithoutALeaderboard) {
  open("");
  finish_run(3);
  EXPECT_FALSE(offers.card_visible());
  EXPECT_FALSE(offers.begin_submission());
}

TEST_F(ScoreOffersTest, AnOfferSurvivesARestartAndOnlyAHigherScoreReplacesIt) {
  finish_run(5);
  player.restart();
  finish_run(4);
  EXPECT_EQ(offers.score_to_submit(), 5);
  finish_run(6);
  EXPECT_EQ(offers.offer().value().score(), 6);
}

TEST_F(ScoreOffersTest, AnOfferSurvivesReopeningButNotAnotherLeaderboard) {
  finish_run(5);
  player.close();
  open("ada/counter@1");
  EXPECT_EQ(offers.score_to_submit(), 5);
  open("ada/counter@2");
  EXPECT_FALSE(offers.score_to_submit());
}

TEST_F(ScoreOffersTest, ARewindOrAStepWithdrawsThePlaysOfferForGood) {
  for (const bool rewind : {true, false}) {
    finish_run(1);
    ASSERT_TRUE(offers.offer());
    rewind ? player.seek(position()) : player.step();
    EXPECT_FALSE(offers.offer());
    player.set_paused(false);
    finish_run(2);
    EXPECT_FALSE(offers.begin_submission());
    EXPECT_EQ(offers.prompt().text, "A play that was rewound, stepped or replayed does not count.");
    player.restart();
  }
}

TEST_F(ScoreOffersTest, RewindingALaterPlayOrPeekingKeepsTheOffer) {
  finish_run(2);
  const int end = position();
  player.peek(1);
  player.peek(end);
  tick(1);
  player.restart();
  tick(3);
  player.seek(1);
  EXPECT_EQ(offers.score_to_submit(), 2);
}

TEST_F(ScoreOffersTest, AWatchedTraceIsNeverOffered) {
  finish_run(2);
  const std::string trace = offers.begin_submission().value().trace_bytes;
  open("another");
  ASSERT_FALSE(player.watch(trace));
  tick(10);
  EXPECT_EQ(offers.prompt().text, "This is a replay. Restart to play.");
  player.take_over();
  player.set_paused(false);
  finish_run(3);
  EXPECT_FALSE(offers.score_to_submit());
}

TEST_F(ScoreOffersTest, AnErrorVoidsThePlayButNotARunThatEndedBeforeIt) {
  press(kButtonA);
  press(kButtonB);
  EXPECT_EQ(offers.prompt().text, "A play that ends in an error does not count.");
  player.restart();
  finish_run(2);
  press(kButtonB);
  EXPECT_EQ(offers.score_to_submit(), 2);
}

TEST_F(ScoreOffersTest, AnAcceptedPlayCountsOnceAndThenAnyScoreOfAnotherPlayIsOffered) {
  finish_run(5);
  ASSERT_TRUE(offers.finish_submission(send(), true, "Verified."));
  finish_run(4);
  EXPECT_EQ(offers.prompt().kind, ScorePrompt::Kind::kAccepted);
  EXPECT_FALSE(offers.begin_submission());
  player.restart();
  press(kButtonA);
  EXPECT_EQ(offers.prompt().text, "Verified. Submit your score of 1?");
}

TEST_F(ScoreOffersTest, ARefusedOfferShowsTheReplyAndCanBeSentAgain) {
  finish_run(5);
  offers.finish_submission(send(), false, "Bad name.");
  EXPECT_EQ(offers.prompt().text, "Bad name.");
  EXPECT_TRUE(offers.prompt().can_submit());
  EXPECT_TRUE(offers.begin_submission());
}

TEST_F(ScoreOffersTest, ARefusedOfferIsDroppedIfItsPlayWasRewoundMeanwhile) {
  finish_run(5);
  const int ticket = send();
  player.seek(1);
  offers.finish_submission(ticket, false, "Bad name.");
  EXPECT_FALSE(offers.offer());
}

TEST_F(ScoreOffersTest, ARunThatEndsDuringASubmissionWaitsForTheReply) {
  finish_run(1);
  const int ticket = send();
  finish_run(2);
  EXPECT_FALSE(offers.begin_submission());
  EXPECT_EQ(offers.offer().value().score(), 1);
  offers.finish_submission(ticket, true, "Verified.");
  tick(1);
  EXPECT_EQ(offers.offer().value().score(), 2);
}

TEST_F(ScoreOffersTest, AReplyFromThePreviousLeaderboardIsIgnored) {
  finish_run(1);
  const int stale = send();
  open("another");
  finish_run(2);
  EXPECT_FALSE(offers.finish_submission(stale, true, "Verified."));
  const int ticket = send();
  EXPECT_FALSE(offers.finish_submission(stale, true, "Verified."));
  EXPECT_TRUE(offers.finish_submission(ticket, true, "Verified."));
}

TEST_F(ScoreOffersTest, TheCardTimesOutUnlessItIsKeptAndTheOfferStays) {
  finish_run(1);
  tick(ScoreOffers::kCardTicks - 2);
  EXPECT_TRUE(offers.card_visible());
  tick(1);
  EXPECT_FALSE(offers.card_visible());
  finish_run(2);
  offers.keep_card();
  tick(ScoreOffers::kCardTicks);
  EXPECT_TRUE(offers.card_visible());
  offers.dismiss_card();
  EXPECT_FALSE(offers.card_visible());
  EXPECT_EQ(offers.score_to_submit(), 2);
}

}  // namespace
}  // namespace scandeck
