#include "sim/player/score_offers.h"

#include <limits>
#include <utility>

#include "sim/inspect/wording.h"

namespace scandeck {

using OfferStage = ScoreOffer::Stage;

std::optional<std::int64_t> ScoreOffers::score_to_submit() const {
  if (offer_is(OfferStage::kSending)) return std::nullopt;
  if (const std::optional<std::int64_t> score = new_score_of_play()) return score;
  return offer_is(OfferStage::kOpen) ? offer_->trace.claimed_score : std::nullopt;
}

ScorePrompt ScoreOffers::prompt() const {
  using Kind = ScorePrompt::Kind;
  if (const std::optional<std::int64_t> score = score_to_submit()) {
    if (offer_is(OfferStage::kOpen) && !offer_->reply.empty()) {
      return {offer_->reply, Kind::kRefused};
    }
    const bool just_accepted = offer_is(OfferStage::kAccepted) && card_visible();
    const std::string reply = just_accepted ? offer_->reply + " " : "";
    return {reply + "Submit your score of " + grouped(*score) + "?", Kind::kOffer};
  }
  if (offer_is(OfferStage::kSending)) return {"The server is replaying it…"};
  if (playback_.watching()) return {"This is a replay. Restart to play."};
  if (offer_) return {offer_->reply, Kind::kAccepted};
  if (playback_.assisted()) return {"A play that was rewound, stepped or replayed does not count."};
  if (playback_.timeline() != nullptr && playback_.console().stopped()) {
    return {"A play that ends in an error does not count."};
  }
  return {"Once you have a score, you can submit it here."};
}

std::optional<ScoreSubmission> ScoreOffers::begin_submission() {
  offer_play();
  if (!offer_is(OfferStage::kOpen)) return std::nullopt;
  offer_->stage = OfferStage::kSending;
  return ScoreSubmission{++last_ticket_, write_trace(offer_->trace)};
}

bool ScoreOffers::finish_submission(int ticket, bool accepted, std::string reply) {
  if (ticket != last_ticket_ || !offer_is(OfferStage::kSending)) return false;
  offer_->stage = accepted ? OfferStage::kAccepted : OfferStage::kOpen;
  offer_->reply = std::move(reply);
  card_ticks_left_ = kCardTicks;
  withdraw_if_assisted();  // the play may have been rewound while it was being sent
  return true;
}

void ScoreOffers::keep_card() {
  if (card_ticks_left_ > 0) card_ticks_left_ = std::numeric_limits<int>::max();
}

void ScoreOffers::set_leaderboard(const std::string& name) {
  if (name == leaderboard_) return;
  leaderboard_ = name;
  offer_.reset();
  dismiss_card();
}

void ScoreOffers::tick() {
  if (offer_is(OfferStage::kSending)) return;
  if (card_ticks_left_ > 0) --card_ticks_left_;

  const std::optional<std::int64_t> best = playback_.console().state().score.best_finished;
  if (!best || playback_.assisted()) return;
  if (seen_play_number_ == playback_.play_number() && seen_best_score_ == *best) return;
  seen_play_number_ = playback_.play_number();
  seen_best_score_ = *best;
  offer_play();
  if (score_to_submit()) card_ticks_left_ = kCardTicks;
}

void ScoreOffers::withdraw_if_assisted() {
  if (offer_is(OfferStage::kOpen) && playback_.assisted() &&
      offer_->play_number == playback_.play_number()) {
    offer_.reset();
  }
}

// The play's score so far, unless the server would refuse it or it does not beat the offer.
std::optional<std::int64_t> ScoreOffers::new_score_of_play() const {
  if (leaderboard_.empty() || playback_.timeline() == nullptr) return std::nullopt;
  if (playback_.assisted() || playback_.console().stopped()) return std::nullopt;
  const DeviceState& state = playback_.console().state();
  const std::optional<std::int64_t> score = state.score.of_play();
  if (!score || state.video_frame > kMaxTraceVideoFrames) return std::nullopt;

  if (!offer_ || *score > offer_->score()) return score;
  const bool another_play = offer_->play_number != playback_.play_number();
  return another_play && offer_is(OfferStage::kAccepted) ? score : std::nullopt;
}

void ScoreOffers::offer_play() {
  if (offer_is(OfferStage::kSending) || !new_score_of_play()) return;
  if (std::optional<Trace> trace = playback_.timeline()->trace()) {
    offer_ = ScoreOffer{.trace = *std::move(trace), .play_number = playback_.play_number()};
  }
}

}  // namespace scandeck
