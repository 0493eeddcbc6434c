#include "sim/player/score_offers.h"

#include <gtest/gtest.h>

#include <variant>

#include "tests/sim/player/counter_player.h"

namespace scandeck {
namespace {

using Action = PlayNotice::Action;
using Stage = ScoreOffer::Stage;
using Scores = std::vector<std::int64_t>;

class ScoreOffersTest : public testing::Test, protected CounterPlayer {
 protected:
  Scores scores() const {
    Scores all;
    for (const ScoreOffer& offer : offers.all()) all.push_back(offer.score);
    return all;
  }
  void send(const std::string& id, bool accepted) {
    ASSERT_TRUE(offers.begin_submission(id));
    offers.finish_submission(id, accepted, accepted ? "Verified." : "Bad name.");
  }
  void play_on() {
    tick(ScoreOffers::kGraceTicks);
    press(kButtonLeft, 5);
  }
};

TEST_F(ScoreOffersTest, AFinishedRunIsOfferedWithItsTraceUpToThatFrame) {
  finish_run(3);
  EXPECT_EQ(offers.card_offer(), latest().id);
  const auto trace = std::get<Trace>(read_trace(latest().trace_bytes));
  EXPECT_EQ(trace.claimed_score, 3);
  EXPECT_EQ(trace.inputs.size(), 7U);
}

TEST_F(ScoreOffersTest, AnUnfinishedRunIsOfferedOnRequestAndOnce) {
  EXPECT_EQ(offers.offer_score_so_far(), "");
  press(kButtonA, 2);
  EXPECT_EQ(scores(), Scores{});
  EXPECT_EQ(offers.notice(), (PlayNotice{"Your score so far is 2.", Action::kOfferScoreSoFar}));
  EXPECT_NE(offers.offer_score_so_far(), "");
  tick(1);
  EXPECT_EQ(offers.offer_score_so_far(), "");
  EXPECT_EQ(scores(), Scores{2});
}

TEST_F(ScoreOffersTest, NothingIsOfferedWithoutALeaderboard) {
  open("");
  press(kButtonA);
  EXPECT_EQ(offers.offer_score_so_far(), "");
  finish_run(3);
  EXPECT_EQ(scores(), Scores{});
}

TEST_F(ScoreOffersTest, EachRunHasItsOwnOfferAndReply) {
  finish_run(8);
  send(latest().id, false);
  player.restart();
  finish_run(3);
  finish_run(4);
  EXPECT_EQ(scores(), (Scores{8, 3, 4}));
  EXPECT_EQ(offers.all()[0].reply, "Bad name.");
  EXPECT_EQ(offers.all()[1].reply, "");
  offers.discard(latest().id);
  EXPECT_EQ(scores(), (Scores{8, 3}));
  EXPECT_EQ(offers.card_offer(), "");
}

TEST_F(ScoreOffersTest, ARunThatHasAScoreToBeatIsToldSoAsItBeginsAndOnlyOnce) {
  finish_run(8);
  play_on();
  EXPECT_FALSE(offers.card_has_notice());
  press(kButtonA);
  EXPECT_TRUE(offers.card_has_notice());
  EXPECT_EQ(offers.notice(),
            (PlayNotice{"Only a run above 8 counts until you restart.", Action::kRestart}));
  tick(ScoreOffers::kNoticeTicks);
  finish_run(2);
  EXPECT_FALSE(offers.card_has_notice());
  EXPECT_EQ(scores(), Scores{8});
}

TEST_F(ScoreOffersTest, ARunThatEndsAgainAsItsBonusIsCountedHasOneOffer) {
  press(kButtonSelect, 40);
  EXPECT_EQ(scores(), Scores{40});
}

TEST_F(ScoreOffersTest, AnOfferOutlivesARewindAStepAnErrorAndAnotherGame) {
  finish_run(5);
  const ScoreOffer offer = latest();
  player.step();
  player.seek(1);
  player.set_paused(false);
  press(kButtonB);
  player.close();
  open("another");
  EXPECT_EQ(offers.card_offer(), "");
  open("ada/counter@1");
  EXPECT_EQ(offers.card_offer(), offer.id);
  EXPECT_EQ(latest().trace_bytes, offer.trace_bytes);
}

TEST_F(ScoreOffersTest, NoRunCountsAfterARewindOrAStep) {
  for (const bool rewind : {true, false}) {
    press(kButtonA);
    rewind ? player.seek(position()) : player.step();
    player.set_paused(false);
    EXPECT_EQ(offers.offer_score_so_far(), "");
    finish_run(2);
    EXPECT_EQ(scores(), Scores{});
    EXPECT_EQ(offers.notice().action, Action::kRestart);
    player.restart();
  }
}

TEST_F(ScoreOffersTest, AWatchedTraceIsNeverOffered) {
  finish_run(2);
  ASSERT_FALSE(player.watch(latest().trace_bytes));
  EXPECT_EQ(offers.card_offer(), "");
  tick(10);
  EXPECT_EQ(offers.notice().text, "This is a replay.");
  player.take_over();
  player.set_paused(false);
  finish_run(3);
  EXPECT_EQ(scores(), Scores{2});
}

TEST_F(ScoreOffersTest, ARunThatEndsInAnErrorIsNotOffered) {
  press(kButtonA);
  press(kButtonStart | kButtonB);
  EXPECT_EQ(offers.notice().text, "A run that ends in an error does not count.");
  EXPECT_EQ(offers.offer_score_so_far(), "");
  EXPECT_EQ(scores(), Scores{});
}

TEST_F(ScoreOffersTest, AnAcceptanceIsGoneWithTheNextRunOrPlay) {
  finish_run(1);
  send(latest().id, true);
  EXPECT_EQ(latest().stage, Stage::kAccepted);
  EXPECT_FALSE(offers.begin_submission(latest().id));
  finish_run(2);
  EXPECT_EQ(scores(), Scores{2});
  send(latest().id, true);
  player.restart();
  EXPECT_EQ(scores(), Scores{});
  EXPECT_EQ(offers.card_offer(), "");
}

TEST_F(ScoreOffersTest, AnAcceptanceDoesNotStayUpForALowerRun) {
  finish_run(8);
  play_on();
  finish_run(3);
  send(latest().id, true);
  play_on();
  EXPECT_EQ(scores(), Scores{});
}

TEST_F(ScoreOffersTest, ASubmissionHoldsUpNoLaterRunAndItsReplyGoesToItsOwnOffer) {
  finish_run(1);
  const std::string first = latest().id;
  ASSERT_TRUE(offers.begin_submission(first));
  EXPECT_FALSE(offers.begin_submission(first));
  finish_run(2);
  offers.finish_submission(first, false, "Cancelled.");
  EXPECT_EQ(offers.card_offer(), latest().id);
  EXPECT_EQ(latest().reply, "");
  EXPECT_EQ(offers.find(first)->reply, "Cancelled.");
  EXPECT_TRUE(offers.begin_submission(first));
}

TEST_F(ScoreOffersTest, AnotherPlayerRestoresAnOfferOnceAndNeverADamagedOne) {
  finish_run(5);
  const ScoreOffer offer = latest();
  CounterPlayer other;
  EXPECT_EQ(other.offers.restore(offer.leaderboard, offer.trace_bytes.substr(1)), "");
  EXPECT_EQ(other.offers.restore(offer.leaderboard, offer.trace_bytes), offer.id);
  EXPECT_EQ(other.offers.restore(offer.leaderboard, offer.trace_bytes), offer.id);
  EXPECT_EQ(other.offers.all().size(), 1U);
  EXPECT_EQ(other.latest().score, 5);
}

TEST_F(ScoreOffersTest, TheCardWaitsForEverButGoesWhenThePlayerPlaysOn) {
  press(kButtonStart);
  press(kButtonLeft, 20);  // still pressing as the run ends
  tick(2000);
  press(kButtonLeft);
  EXPECT_EQ(offers.card_offer(), latest().id);
  hold(kButtonRight, 90);
  EXPECT_EQ(offers.card_offer(), "");
  EXPECT_EQ(scores(), Scores{0});
}

TEST_F(ScoreOffersTest, TheCardComesBackWhenThePlayerStopsUnlessItWasClosedOrARunHasBegun) {
  finish_run(2);
  play_on();
  EXPECT_EQ(offers.card_offer(), "");
  tick(ScoreOffers::kStoppedTicks);
  EXPECT_EQ(offers.card_offer(), latest().id);
  offers.dismiss_card();
  play_on();
  tick(ScoreOffers::kStoppedTicks);
  EXPECT_EQ(offers.card_offer(), "");

  finish_run(3);
  play_on();
  press(kButtonA);
  tick(ScoreOffers::kStoppedTicks);
  EXPECT_EQ(offers.card_offer(), "");
}

}  // namespace
}  // namespace scandeck
