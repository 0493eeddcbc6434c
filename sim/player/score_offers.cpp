#include "sim/player/score_offers.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

using Stage = ScoreOffer::Stage;

// A player has played on after five taps, or a second and a half of holding a button.
constexpr int kPlayedOnTicks = 90;
constexpr int kTicksPerPress = 17;

}  // namespace

const ScoreOffer* ScoreOffers::find(std::string_view id) const {
  const auto offer = std::ranges::find(offers_, id, &ScoreOffer::id);
  return offer == offers_.end() ? nullptr : &*offer;
}

PlayNotice ScoreOffers::notice() const {
  using Action = PlayNotice::Action;
  if (leaderboard_.empty() || playback_.timeline() == nullptr) return {};
  if (playback_.watching()) return {"This is a replay.", Action::kRestart};
  if (playback_.assisted()) {
    return {"This play was rewound, stepped or replayed, so its next runs do not count.",
            Action::kRestart};
  }
  if (playback_.console().stopped()) {
    return {"A run that ends in an error does not count.", Action::kRestart};
  }
  if (!play_counts())
    return {"This play is too long for its next runs to count.", Action::kRestart};

  const Score& score = playback_.console().state().score;
  if (score.best_finished) {
    return {"Only a run above " + grouped(*score.best_finished) + " counts until you restart.",
            Action::kRestart};
  }
  if (!score.last_announced) return {"Once you have a score, you can submit it here."};
  return {"Your score so far is " + grouped(*score.last_announced) + ".",
          score.last_announced == play_.offered_so_far ? Action::kNone : Action::kOfferScoreSoFar};
}

std::string ScoreOffers::offer_score_so_far() {
  if (notice().action != PlayNotice::Action::kOfferScoreSoFar) return "";
  play_.offered_so_far = playback_.console().state().score.last_announced;
  return offer_play();
}

std::string ScoreOffers::restore(const std::string& leaderboard, const std::string& trace_bytes) {
  const auto read = read_trace(trace_bytes);
  const Trace* trace = std::get_if<Trace>(&read);
  if (trace == nullptr || !trace->claimed_score) return "";
  std::string id = to_hex(sha256(leaderboard + '\n' + trace_bytes));
  if (find(id) != nullptr) return id;
  offers_.push_back({.id = id,
                     .leaderboard = leaderboard,
                     .trace_bytes = trace_bytes,
                     .score = *trace->claimed_score});
  ++revision_;
  return id;
}

void ScoreOffers::discard(std::string_view id) {
  if (id == card_.offer_id) dismiss_card();
  std::erase_if(offers_, [&](const ScoreOffer& offer) { return offer.id == id; });
  ++revision_;
}

bool ScoreOffers::begin_submission(std::string_view id) {
  const auto offer = std::ranges::find(offers_, id, &ScoreOffer::id);
  if (offer == offers_.end() || offer->stage != Stage::kOpen) return false;
  offer->stage = Stage::kSending;
  offer->reply.clear();
  ++revision_;
  return true;
}

void ScoreOffers::finish_submission(std::string_view id, bool accepted, std::string reply) {
  const auto offer = std::ranges::find(offers_, id, &ScoreOffer::id);
  if (offer == offers_.end() || offer->stage != Stage::kSending) return;
  offer->stage = accepted ? Stage::kAccepted : Stage::kOpen;
  offer->reply = std::move(reply);
  ++revision_;
  // The reply does not push a later run's offer off the card.
  const bool card_is_free = card_.offer_id.empty() || card_.offer_id == id;
  if (card_is_free && offer->leaderboard == leaderboard_) show_card({.offer_id = offer->id});
}

void ScoreOffers::set_leaderboard(const std::string& leaderboard) {
  if (leaderboard == leaderboard_) return;
  leaderboard_ = leaderboard;
  dismiss_card();
  for (const ScoreOffer& offer : offers_) {
    if (offer.leaderboard == leaderboard && offer.stage != Stage::kAccepted) {
      show_card({.offer_id = offer.id});
    }
  }
}

void ScoreOffers::begin_play() {
  play_ = {};
  drop_accepted();
  if (card_has_notice() || playback_.watching()) dismiss_card();
}

void ScoreOffers::tick() {
  age_card();
  if (!play_counts()) return;
  bring_card_back();
  if (playback_.console().state().score.best_finished != play_.best_finished) {
    offer_finished_run();
  } else if (has_score_to_beat() && !play_.told_score_to_beat && card_.offer_id.empty()) {
    play_.told_score_to_beat = true;
    drop_accepted();
    show_card({.notice_ticks_left = kNoticeTicks});
  }
}

bool ScoreOffers::play_counts() const {
  return !leaderboard_.empty() && !playback_.assisted() && !playback_.console().stopped() &&
         playback_.console().state().video_frame <= kMaxTraceVideoFrames;
}

bool ScoreOffers::has_score_to_beat() const {
  const Score& score = playback_.console().state().score;
  return score.best_finished && score.last_announced < score.best_finished;
}

std::string ScoreOffers::offer_play() {
  const std::optional<Trace> trace = playback_.timeline()->trace();
  if (!trace) return "";
  drop_accepted();
  std::string id = restore(leaderboard_, write_trace(*trace));
  show_card({.offer_id = id});
  return id;
}

void ScoreOffers::offer_finished_run() {
  const int frame = playback_.timeline()->position();
  const ScoreOffer* previous = find(play_.best_offer_id);
  if (previous != nullptr && previous->stage == Stage::kOpen &&
      frame - play_.best_finished_frame < kShortestRunFrames) {
    discard(play_.best_offer_id);
  }
  play_.best_finished = playback_.console().state().score.best_finished;
  play_.best_finished_frame = frame;
  play_.best_offer_id = offer_play();
  play_.told_score_to_beat = play_.best_offer_put_aside = false;
}

void ScoreOffers::drop_accepted() {
  std::erase_if(offers_, [](const ScoreOffer& offer) { return offer.stage == Stage::kAccepted; });
  if (find(card_.offer_id) == nullptr) card_.offer_id.clear();
  ++revision_;
}

void ScoreOffers::show_card(Card card) {
  card_ = std::move(card);
  ++revision_;
}

void ScoreOffers::age_card() {
  const Timeline& timeline = *playback_.timeline();
  const bool live = timeline.position() > 0 && !playback_.watching();
  const Pads pads = live ? timeline.inputs()[timeline.position() - 1] : Pads{};
  const Pads before = std::exchange(play_.pads, pads);
  play_.idle_ticks = pads == Pads{} ? std::min(play_.idle_ticks + 1, kStoppedTicks) : 0;
  if (card_has_notice() && --card_.notice_ticks_left == 0) dismiss_card();
  if (card_.offer_id.empty()) return;
  if (card_.age_ticks < kGraceTicks) {
    ++card_.age_ticks;
  } else if (pads != Pads{}) {
    card_.playing_ticks += pads == before ? 1 : 1 + kTicksPerPress;
    if (card_.playing_ticks < kPlayedOnTicks) return;
    if (card_.offer_id == play_.best_offer_id) play_.best_offer_put_aside = true;
    dismiss_card();
    drop_accepted();
  }
}

void ScoreOffers::bring_card_back() {
  const Score& score = playback_.console().state().score;
  if (score.last_announced != score.best_finished) play_.best_offer_put_aside = false;
  if (!play_.best_offer_put_aside || play_.idle_ticks < kStoppedTicks) return;
  play_.best_offer_put_aside = false;
  if (card_.offer_id.empty() && find(play_.best_offer_id) != nullptr) {
    show_card({.offer_id = play_.best_offer_id, .age_ticks = kGraceTicks});
  }
}

}  // namespace scandeck
