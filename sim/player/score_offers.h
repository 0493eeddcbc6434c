// Decides when a play is offered to a leaderboard, and follows its submission. The rules:
//
//   - A run that ends with the play's best score is offered at once. An unfinished run can be
//     submitted on request.
//   - There is one offer. It survives a restart, and only a higher score replaces it, unless the
//     server has accepted it: then any score of another play does.
//   - A play that was rewound, stepped or replayed is never offered, and loses its offer.
//   - Nor is a play offered once it has stopped on an error, or is too long for a trace.
//
// The host sends the trace, never the score.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/console/trace.h"
#include "sim/player/playback.h"

namespace scandeck {

struct ScoreOffer {
  enum class Stage : std::uint8_t { kOpen, kSending, kAccepted };

  Trace trace;
  std::uint32_t play_number = 0;
  Stage stage = Stage::kOpen;
  std::string reply;  // the server's, to the last attempt

  std::int64_t score() const { return trace.claimed_score.value_or(0); }
};

struct ScoreSubmission {
  int ticket = 0;  // for finish_submission()
  std::string trace_bytes;
};

// What to tell the user.
struct ScorePrompt {
  enum class Kind : std::uint8_t { kInfo, kOffer, kRefused, kAccepted };

  std::string text;
  Kind kind = Kind::kInfo;

  bool can_submit() const { return kind == Kind::kOffer || kind == Kind::kRefused; }
};

class ScoreOffers {
 public:
  static constexpr int kCardTicks = 15 * kVideoFramesPerSecond;

  explicit ScoreOffers(const Playback& playback) : playback_(playback) {}

  const std::optional<ScoreOffer>& offer() const { return offer_; }
  // The score that begin_submission() would send: the offer's or, if higher, the play's so far.
  std::optional<std::int64_t> score_to_submit() const;
  ScorePrompt prompt() const;

  // Returns nullopt if there is nothing to send, or a submission is under way.
  std::optional<ScoreSubmission> begin_submission();
  // A refused offer can be sent again. Returns false, and changes nothing, for a stale ticket.
  bool finish_submission(int ticket, bool accepted, std::string reply);

  // The card shows the prompt beside the game for kCardTicks after a new offer or a reply.
  bool card_visible() const { return offer_ && card_ticks_left_ > 0; }
  void keep_card();  // stops its timeout, as while the user types a name
  void dismiss_card() { card_ticks_left_ = 0; }

  // The Player calls these.
  void set_leaderboard(const std::string& name);  // another name drops the offer
  void tick();
  void withdraw_if_assisted();

 private:
  bool offer_is(ScoreOffer::Stage stage) const { return offer_ && offer_->stage == stage; }
  std::optional<std::int64_t> new_score_of_play() const;
  void offer_play();

  const Playback& playback_;
  std::string leaderboard_;
  std::optional<ScoreOffer> offer_;
  int last_ticket_ = 0;
  int card_ticks_left_ = 0;
  // The finished run that tick() saw last, so that each is offered once.
  std::uint32_t seen_play_number_ = 0;
  std::int64_t seen_best_score_ = 0;
};

}  // namespace scandeck
