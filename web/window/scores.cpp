#include "web/window/scores.h"

#include <emscripten/bind.h>

#include <cstdlib>
#include <utility>

#include "web/host/folder.h"
#include "web/window/page.h"
#include "web/window/shell.h"

namespace scandeck {
namespace {

using emscripten::val;

constexpr int kCardTicks = 15 * kBoard.video_frames_per_second;

std::string server;  // a catalog's `server`
int last_submission = 0, awaited_submission = 0;

// The play's score so far, unless the server would not take it or has it already.
std::optional<std::int64_t> new_score_of_play() {
  const Playback& playback = shell().playback;
  if (!shell().open || playback.assisted() || playback.console().stopped()) return {};
  const DeviceState& state = playback.console().state();
  const std::optional<std::int64_t> score = state.score.of_play();
  if (!score || state.video_frame > kMaxTraceVideoFrames) return {};

  const std::optional<Offer>& offer = scores().offer;
  if (!offer || *score > offer->score()) return score;
  const bool another_play = offer->play_number != playback.play_number();
  return another_play && offer->stage == Offer::Stage::kAccepted ? score : std::nullopt;
}

bool sending() { return scores().offer && scores().offer->stage == Offer::Stage::kSending; }

void offer_play() {
  if (sending() || !new_score_of_play()) return;
  const Playback& playback = shell().playback;
  if (std::optional<Trace> trace = playback.timeline()->trace()) {
    scores().offer = Offer{.trace = *std::move(trace), .play_number = playback.play_number()};
  }
}

// These come from the page.

void set_server(std::string kind) { server = std::move(kind); }

void show_scores(const val& entries, std::string failure) {
  std::vector<ScoreRow>& table = scores().table.emplace();
  for (int i = 0, count = entries["length"].as<int>(); i < count; ++i) {
    const val entry = entries[i];
    table.push_back({entry["id"].as<int>(), entry["name"].as<std::string>(),
                     std::strtoll(entry["score"].as<std::string>().c_str(), nullptr, 10),
                     entry["frames"].as<int>()});
  }
  scores().table_failure = std::move(failure);
  request_redraw();
}

// `id` is 0 after a refusal.
void finish_submission(int submission, int id, std::string reply) {
  Scores& state = scores();
  if (submission != awaited_submission || !state.offer) return;
  state.offer->stage = id != 0 ? Offer::Stage::kAccepted : Offer::Stage::kOpen;
  state.offer->reply = std::move(reply);
  state.own_id = id;
  state.card_ticks_left = kCardTicks;
  // On a phone, the tab would take the pad's place.
  if (id != 0 && !shell().touch) shell().tab = kScoresTab;
  request_redraw();
}

// Returns why not, or nothing.
std::string watch_score(int id, const std::string& bytes) {
  Shell& state = shell();
  if (!state.open) return "its game is not open";
  if (std::string refusal = watch_trace(bytes); !refusal.empty()) return refusal;
  state.tab = kScoresTab;
  scores().watched_id = 0;  // the address names the new one already
  update_scores();
  scores().watched_id = id;
  scores().watched_play_number = state.playback.play_number();
  return "";
}

}  // namespace

Scores& scores() {
  static Scores state;
  return state;
}

bool has_leaderboards() { return server == "library"; }
bool has_workshop() { return server != "dev"; }

void tick_scores() {
  static std::pair<std::uint32_t, std::int64_t> last_ended;  // the play, and its best run
  update_scores();
  Scores& state = scores();
  if (sending()) return;
  if (state.card_ticks_left > 0) --state.card_ticks_left;

  const Playback& playback = shell().playback;
  const std::optional<std::int64_t> best = playback.console().state().score.best_finished;
  if (!has_leaderboards() || !best || playback.assisted()) return;
  const std::pair ended(playback.play_number(), *best);
  if (std::exchange(last_ended, ended) == ended) return;
  offer_play();
  if (score_to_submit()) state.card_ticks_left = kCardTicks;
}

void update_scores() {
  if (!shell().open) return;
  Scores& state = scores();
  const Playback& playback = shell().playback;
  std::string version = shell().open->name() + "@" + std::to_string(shell().open->version);
  if (version != state.version) {
    state = {.version = std::move(version)};
    awaited_submission = 0;
  }
  if (state.offer && state.offer->stage == Offer::Stage::kOpen && playback.assisted() &&
      state.offer->play_number == playback.play_number()) {
    state.offer.reset();
  }
  if (state.watched_id != 0 &&
      (state.watched_play_number != playback.play_number() || !playback.watching())) {
    page()["scores"].call<void>("forgetReplay", std::exchange(state.watched_id, 0));
  }
}

std::optional<std::int64_t> score_to_submit() {
  if (sending()) return {};
  if (const std::optional<std::int64_t> score = new_score_of_play()) return score;
  const std::optional<Offer>& offer = scores().offer;
  return offer && offer->stage == Offer::Stage::kOpen ? offer->trace.claimed_score : std::nullopt;
}

void submit_score(const std::string& name) {
  offer_play();
  std::optional<Offer>& offer = scores().offer;
  if (!offer || offer->stage != Offer::Stage::kOpen) return;
  offer->stage = Offer::Stage::kSending;
  awaited_submission = ++last_submission;
  page()["scores"].call<void>("submit", awaited_submission, name,
                              to_js_bytes(write_trace(offer->trace)));
}

EMSCRIPTEN_BINDINGS(scores) {
  emscripten::function("setServer", &set_server);
  emscripten::function("showScores", &show_scores);
  emscripten::function("finishSubmission", &finish_submission);
  emscripten::function("watchScore", &watch_score);
}

}  // namespace scandeck
