#include <emscripten/bind.h>

#include "sim/audio/mix_file.h"
#include "sim/audio/mixer.h"
#include "sim/tools/load_plot.h"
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

  // Before the first frame.
  void check(bool strict) { check_.emplace(run_, strict); }
  void gather_plot() { plot_.emplace(frames()); }

  bool advance(int frames) {
    for (int i = 0; i < frames; ++i) {
      if (!(check_ ? check_->step() : run_.step())) return false;
      if (plot_) plot_->add(run_.console());
      for (int part = 0; mixer_ && part < run_.console().stats().video_frames; ++part) {
        const PcmFrame& pcm = mixer_->mix(run_.console(), part);
        sound_.append(reinterpret_cast<const char*>(pcm.data()), sizeof pcm);
      }
    }
    return true;
  }

  void listen() { mixer_.emplace(run_.console().game()); }
  val take_sound() { return to_js_bytes(std::exchange(sound_, {})); }
  val sound_header() const { return to_js_bytes(mix_wav_header(video_frames())); }

  int frames_played() const { return run_.console().frames_played(); }
  int video_frames() const { return static_cast<int>(run_.console().state().video_frame); }
  int frames() const { return static_cast<int>(run_.inputs().size()); }
  std::string report() { return run_report(run_, check_result()); }
  std::string summary() const { return run_summary(run_, check_result()); }
  std::string latent_errors() { return latent_errors_report(run_); }
  val plot() const { return to_js_bytes(plot_->png()); }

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
  std::optional<CheckResult> check_result() const {
    return check_ ? std::optional(check_->result()) : std::nullopt;
  }

  Run run_;
  std::optional<Check> check_;
  std::optional<LoadPlot> plot_;
  std::optional<Mixer> mixer_;
  std::string sound_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  emscripten::class_<HostRun>("Run")
      .constructor<Folder&, const InputList&>()
      .function("check", &HostRun::check)
      .function("gatherPlot", &HostRun::gather_plot)
      .function("plot", &HostRun::plot)
      .function("advance", &HostRun::advance)
      .function("framesPlayed", &HostRun::frames_played)
      .function("videoFrames", &HostRun::video_frames)
      .function("frames", &HostRun::frames)
      .function("report", &HostRun::report)
      .function("summary", &HostRun::summary)
      .function("latentErrors", &HostRun::latent_errors)
      .function("listen", &HostRun::listen)
      .function("takeSound", &HostRun::take_sound)
      .function("soundHeader", &HostRun::sound_header)
      .function("png", &HostRun::png)
      .function("trace", &HostRun::trace);
  emscripten::function("unplayedReport", &unplayed_report);
}

}  // namespace scandeck
