#include <emscripten/bind.h>

#include "sim/tools/report.h"
#include "web/host/folder.h"

namespace scandeck {

EMSCRIPTEN_BINDINGS(verify) {
  emscripten::class_<Verifier>("Verifier")
      .constructor(+[](Folder& folder, const std::string& trace) {
        return new Verifier(folder.game(), trace);
      })
      .function(
          "advance",
          +[](Verifier& verifier, unsigned instructions) { return verifier.advance(instructions); })
      .function("framesPlayed", &Verifier::frames_played)
      .function(
          "frames",
          +[](Verifier& verifier) { return static_cast<int>(verifier.trace().inputs.size()); })
      .function(
          "instructions",
          +[](Verifier& verifier) { return static_cast<double>(verifier.instructions()); })
      .function(
          "score", +[](Verifier& verifier) { return to_js_score(verifier.score()); })
      .function("report", &verdict_report);
}

}  // namespace scandeck
