#include <emscripten/bind.h>

#include "sim/console/score_proof.h"
#include "sim/tools/report.h"
#include "web/host/folder.h"

namespace scandeck {

EMSCRIPTEN_BINDINGS(proof) {
  emscripten::class_<ScoreProof>("ScoreProof")
      .constructor(+[](Folder& folder, const std::string& trace) {
        return new ScoreProof(folder.game(), trace);
      })
      .function(
          "advance",
          +[](ScoreProof& proof, unsigned instructions) { return proof.advance(instructions); })
      .function(
          "instructions",
          +[](ScoreProof& proof) { return static_cast<double>(proof.verifier().instructions()); })
      .function(
          "report", +[](ScoreProof& proof) { return verdict_report(proof.verifier(), "trace"); })
      .function(
          "score", +[](ScoreProof& proof) { return to_js_score(proof.verifier().score()); })
      .function(
          "scoringTrace",
          +[](ScoreProof& proof) { return Bytes(to_js_bytes(write_trace(proof.scoring_trace()))); })
      .function(
          "scoringFrames",
          +[](ScoreProof& proof) { return static_cast<int>(proof.scoring_trace().inputs.size()); })
      .function("playHash", +[](ScoreProof& proof) { return to_hex(proof.play_hash()); });
}

}  // namespace scandeck
