#include "sim/player/scoring_run.h"

#include <utility>

#include "sim/inspect/timeline.h"

namespace scandeck {
namespace {

// With no button for this long before its first score, a run has not begun.
constexpr int kWaitingFrames = 2 * kVideoFramesPerSecond;
constexpr int kSnapshotBytesPerInstruction = 8;

}  // namespace

ScoringRunFinder::ScoringRunFinder(std::shared_ptr<const Game> game, Inputs inputs)
    : console_(std::move(game)), inputs_(std::move(inputs)) {}

std::optional<int> ScoringRunFinder::advance(int instructions) {
  while (console_.frames_played() < std::ssize(inputs_) && !console_.stopped()) {
    if (instructions <= 0) return std::nullopt;
    instructions -= follow_frame();
  }
  return best_score_ ? best_start_ : run_start_;
}

// Returns the work that it took, in instructions.
int ScoringRunFinder::follow_frame() {
  const int frame = console_.frames_played();
  if (inputs_[frame] == Pads{}) {
    ++idle_frames_;
  } else if (std::exchange(idle_frames_, 0) >= kWaitingFrames &&
             !console_.state().score.last_announced) {
    run_start_ = frame - kLeadInFrames;
  }
  if (!console_.step(inputs_[frame], {.depth = StepOptions::Depth::kLua})) return 0;
  const int work = Timeline::kWorkOfAnEmptyFrame + console_.stats().instructions;
  const std::optional<std::int64_t> finished = console_.state().score.best_finished;
  if (!finished) return work;

  if (!last_end_ || frame - *last_end_ >= kShortestRunFrames) last_start_ = run_start_;
  if (finished > best_score_) {
    best_score_ = finished;
    best_start_ = last_start_;
  }
  last_end_ = frame;
  run_start_ = frame + 1;
  idle_frames_ = 0;
  // The console keeps only its best run, so forget it, to see a lower one end. Lua cannot tell.
  Console::Snapshot snapshot = console_.save();
  snapshot.devices.score = {};
  console_.restore(snapshot);
  return work + static_cast<int>(snapshot.size_bytes / kSnapshotBytesPerInstruction);
}

}  // namespace scandeck
