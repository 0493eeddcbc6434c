#include "sim/player/player.h"

#include <utility>
#include <variant>

namespace scandeck {

void Player::open(GameFiles files, const OpenOptions& options) {
  open(load_game(std::move(files)), options);
}

void Player::open(std::shared_ptr<const Game> game, const OpenOptions& options) {
  playback_.resume(game, options.replay_inputs && is_open() ? inputs_to_replay() : Inputs());
  game_ = std::move(game);
  offers_.set_leaderboard(options.leaderboard);
  begin_play();
}

void Player::close() {
  playback_.close();
  game_.reset();
}

void Player::restart() {
  if (!is_open()) return;
  playback_.start(game_);
  begin_play();
}

std::optional<Refusal> Player::watch(std::string_view trace_bytes) {
  if (!is_open()) return Refusal{"no-game", "its game is not open"};
  auto read = read_trace_of(game_->hash, trace_bytes);
  if (auto* refusal = std::get_if<Refusal>(&read)) return std::move(*refusal);
  playback_.watch(game_, std::get<Trace>(std::move(read)).inputs);
  begin_play();
  return std::nullopt;
}

bool Player::on_display_frame(double now_ms) {
  if (!running()) {
    pacer_.reset();
    recent_frames_.clear();
    sound_.silence();
    return false;
  }
  if (!pacer_.tick_due(now_ms)) return false;
  tick();
  return true;
}

void Player::tick() {
  if (!running()) return;
  const bool new_frame = playback_.tick(controls_);
  if (new_frame) recent_frames_.add(playback_.console().stats());
  sound_.tick(playback_, new_frame);
  offers_.tick();
}

void Player::set_suspended(bool suspended) {
  suspended_ = suspended;
  if (!suspended) return;
  // Now, because a hidden tab gets no more display frames.
  pacer_.reset();
  sound_.silence();
}

void Player::seek(int position) {
  playback_.seek(position);
  offers_.withdraw_if_assisted();
}

void Player::step() {
  playback_.step(controls_);
  offers_.withdraw_if_assisted();
}

FrameStats Player::shown_stats() const {
  const FrameStats peaks = recent_frames_.worst();
  const bool has_peaks = playback_.running() && peaks.worst_line_cycles > 0;
  return has_peaks ? peaks : playback_.console().stats();
}

std::string Player::state_text() const {
  if (!is_open()) return "";
  if (playback_.console().stopped()) return "Stopped";
  if (!running()) return "Paused";
  if (const std::optional<int> rate = pacer_.throttled_rate()) {
    return "Slowed by the browser to " + std::to_string(*rate) + " Hz";
  }
  return playback_.watching() ? "Watching a replay" : "";
}

// After a rewind, the inputs up to the current frame. But all of them if the game stopped or is
// still fast-forwarding, so that a broken edit does not lose the rest.
Inputs Player::inputs_to_replay() const {
  const Timeline& timeline = *playback_.timeline();
  Inputs inputs = timeline.inputs();
  if (!timeline.console().stopped() && !playback_.catching_up()) inputs.resize(timeline.position());
  return inputs;
}

void Player::begin_play() {
  recent_frames_.clear();
  controls_.forget_taps();
}

}  // namespace scandeck
