#include <emscripten/bind.h>

#include <algorithm>

#include "sim/tools/report.h"
#include "web/host/folder.h"

namespace scandeck {
namespace {

// A verifier for a leaderboard, which also has to tell whether it has seen a play before.
class ScoreProof {
 public:
  ScoreProof(Folder& folder, const std::string& trace)
      : verifier_(folder.game(), trace), score_(verifier_.score()) {}

  // Plays on for about this many instructions. False when there is a verdict.
  bool advance(unsigned instructions) {
    constexpr int kMaxFramesPerSlice = 1000;  // a frame takes time even when it runs little Lua
    const std::uint64_t end = verifier_.instructions() + instructions;
    for (int i = 0; i < kMaxFramesPerSlice && verifier_.instructions() < end; ++i) {
      if (!verifier_.advance(1)) return false;
      if (verifier_.score() == score_) continue;
      score_ = verifier_.score();
      frames_to_score_ = verifier_.frames_played();
    }
    return true;
  }

  double instructions() const { return static_cast<double>(verifier_.instructions()); }
  std::string report() const { return verdict_report(verifier_, "trace"); }

  // Of the score and the inputs that earned it, from the first button to the last one before it.
  // Libraries store this hash, so its recipe never changes.
  std::string play_hash() const {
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
    return to_hex(sha256(message));
  }

 private:
  Verifier verifier_;
  std::optional<std::int64_t> score_;
  int frames_to_score_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(proof) {
  emscripten::class_<ScoreProof>("ScoreProof")
      .constructor<Folder&, const std::string&>()
      .function("advance", &ScoreProof::advance)
      .function("instructions", &ScoreProof::instructions)
      .function("report", &ScoreProof::report)
      .function("playHash", &ScoreProof::play_hash);
}

}  // namespace scandeck
