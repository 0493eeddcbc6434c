#include "sim/console/score_proof.h"

#include <algorithm>
#include <string>
#include <utility>

namespace scandeck {

ScoreProof::ScoreProof(std::shared_ptr<const Game> game, std::string_view trace_bytes)
    : verifier_(std::move(game), trace_bytes), score_(verifier_.score()) {}

bool ScoreProof::advance(std::uint64_t instructions) {
  constexpr int kMaxFramesPerSlice = 1000;  // a frame takes time even when it runs little Lua
  const std::uint64_t end = verifier_.instructions() + instructions;
  for (int i = 0; i < kMaxFramesPerSlice && verifier_.instructions() < end; ++i) {
    if (!verifier_.step()) return false;
    if (verifier_.score() == score_ && !verifier_.proves_later_run()) continue;
    score_ = verifier_.score();
    frames_to_score_ = verifier_.frames_played();
  }
  return true;
}

Trace ScoreProof::scoring_trace() const {
  Trace trace = verifier_.trace();
  trace.inputs.resize(frames_to_score_);
  return trace;
}

Sha256 ScoreProof::play_hash() const {
  const auto is_held = [](Pads pads) { return pads != Pads{}; };
  const Inputs& inputs = verifier_.trace().inputs;
  const auto end = inputs.begin() + frames_to_score_;
  std::string message = std::to_string(score_.value_or(0)) + ':';
  std::size_t held_size = message.size();
  for (auto pads = std::find_if(inputs.begin(), end, is_held); pads != end; ++pads) {
    for (const Buttons buttons : *pads) message += static_cast<char>(buttons);
    if (is_held(*pads)) held_size = message.size();
  }
  message.resize(held_size);
  return sha256(message);
}

}  // namespace scandeck
