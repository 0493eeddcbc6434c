#include <emscripten/bind.h>

#include "sim/tools/report.h"
#include "sim/tools/screenshot.h"
#include "web/host/folder.h"
#include "web/host/headless/input_list.h"

namespace scandeck {
namespace {

using emscripten::val;

// A run as the command drives it: in slices, and then asked for its results.
class HostRun {
 public:
  HostRun(Folder& folder, const InputList& input) : run_(folder.game(), input.inputs) {}

  bool advance(int frames) {
    for (int i = 0; i < frames; ++i) {
      if (!run_.step()) return false;
    }
    return true;
  }

  int frames_played() const { return run_.console().frames_played(); }
  int frames() const { return static_cast<int>(run_.inputs().size()); }
  std::string report() { return run_report(run_); }

  val png(bool tinted, int reduction) {
    const Console* last = run_.last_frame();
    if (last == nullptr) return val::undefined();
    const std::unique_ptr<Picture> picture = paint_once(*last);
    if (tinted) tint_late_lines(last->costs(), *picture);
    return to_js_bytes(picture_png(*picture, reduction));
  }

  val trace() const {
    const std::optional<Trace> trace = run_.console().trace_of(run_.inputs());
    return trace ? to_js_bytes(write_trace(*trace)) : val::undefined();
  }

 private:
  Run run_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  emscripten::class_<HostRun>("Run")
      .constructor<Folder&, const InputList&>()
      .function("advance", &HostRun::advance)
      .function("framesPlayed", &HostRun::frames_played)
      .function("frames", &HostRun::frames)
      .function("report", &HostRun::report)
      .function("png", &HostRun::png)
      .function("trace", &HostRun::trace);
  emscripten::function(
      "unplayedReport", +[](const std::string& file, int line, const std::string& message) {
        return unplayed_report({file, line, message});
      });
}

}  // namespace scandeck
