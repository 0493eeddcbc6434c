#include "web/window/inspector/inspector.h"

#include <emscripten/emscripten.h>

#include <algorithm>
#include <utility>

#include "web/window/page.h"

namespace scandeck {
namespace {

constexpr const char* kOpenPreference = "inspector";

bool& wanted() {
  static bool open = recall_number(kOpenPreference, shell().touch ? 0 : 1) != 0;
  return open;
}

void toggle() {
  wanted() = !wanted();
  remember_number(kOpenPreference, wanted() ? 1 : 0);
}

// Moves what the console has gathered into the profile. A running game's figures are smoothed, or
// they would flicker too fast to read.
void take_profile(Inspection& state, float new_share) {
  for (auto& [file, counts] : state.gathered) {
    std::vector<float>& shown = state.profile[file];
    shown.resize(counts.size());
    for (std::size_t line = 0; line < counts.size(); ++line) {
      shown[line] += new_share * (static_cast<float>(std::exchange(counts[line], 0)) - shown[line]);
    }
  }
}

void set_gathering(Inspection& state, Timeline& timeline, bool profiling) {
  state.profiling = profiling && state.origins;
  timeline.gather(state.origins.get(), state.profiling ? &state.gathered : nullptr);
}

// Plays the frame that is shown once more, to gather what was not gathered, or was smoothed.
void gather_again(Inspection& state, Timeline& timeline) {
  set_gathering(state, timeline, true);
  take_profile(state, 1);
  if (inspecting_frame()) timeline.seek(timeline.position());
  take_profile(state, 1);
}

void follow_playback(Inspection& state, const Playback& playback) {
  static std::uint32_t revision = 0;
  static bool was_running = false;
  const bool moved = std::exchange(revision, playback.revision()) != playback.revision();
  const bool halted = std::exchange(was_running, playback.running()) && !playback.running();
  Timeline& timeline = *playback.timeline();

  if (inspector_open() != (state.origins != nullptr)) {
    state.origins = inspector_open() ? std::make_unique<CallOrigins>() : nullptr;
    gather_again(state, timeline);
  } else if (inspector_open() && halted) {
    gather_again(state, timeline);
  } else if (inspector_open() && moved) {
    // A profiled frame is several times dearer, so a running game is sampled. The period is a
    // prime, so as not to fall in step with the game's own rhythms.
    constexpr int kFramesPerSample = 13;
    constexpr float kShareOfASample = 0.25F;
    if (state.profiling) take_profile(state, playback.running() ? kShareOfASample : 1);
    set_gathering(state, timeline,
                  !playback.running() || timeline.position() % kFramesPerSample == 0);
  }
  if (!transport_wanted()) {
    state.chart = {};
  } else {
    state.chart.update(timeline.marks());
  }
}

void go_on_seeking(Inspection& state, Playback& playback) {
  constexpr int kFramesPerSlice = 30;
  constexpr double kMaxMs = 40;
  Timeline& timeline = *playback.timeline();
  const int target = std::min(*state.seek_target, timeline.length());
  const double start_ms = emscripten_get_now();
  const auto far = [&] { return target > timeline.known_frames() + kFramesPerSlice; };
  for (bool failed = false; far() && !failed; failed = playback.console().stopped()) {
    playback.seek(timeline.known_frames() + kFramesPerSlice);
    if (emscripten_get_now() - start_ms > kMaxMs && !playback.console().stopped()) {
      return request_redraw();
    }
  }
  take_profile(state, 1);  // so that the frames on the way are not added to this one
  playback.seek(target);
  state.seek_target.reset();
  if (std::exchange(state.then_worst_frame, false) && timeline.worst_frame()) {
    take_profile(state, 1);
    playback.seek(*timeline.worst_frame() + 1);
  }
  request_redraw();
}

}  // namespace

Inspection& inspection() {
  static std::unique_ptr<Inspection> state;
  static std::uint32_t play_number = 0;
  if (!state || play_number != shell().playback.play_number()) {
    play_number = shell().playback.play_number();
    state = std::make_unique<Inspection>();
  }
  return *state;
}

bool inspector_open() { return wanted() && !shell().embedded && !shell().full_screen; }

bool transport_wanted() { return inspector_open() || shell().playback.watching(); }

bool inspecting_frame() {
  if (!shell().open || !inspection().origins) return false;
  const Console& console = shell().playback.console();
  return !console.stopped() && console.frames_played() > 0;
}

int inspected_line() {
  return inspection().line.value_or(shell().playback.console().stats().worst_line_y);
}

void pick_line(int y, std::optional<int> pixel_x) {
  inspection().line = std::clamp(y, 0, kScreenHeight - 1);
  inspection().pixel_x = pixel_x;
  shell().tab = kLineTab;
}

void seek_in_slices(int position) {
  shell().playback.paused = true;
  inspection().seek_target = position;
  inspection().then_worst_frame = false;
  request_redraw();
}

void update_inspector() {
  if (shortcut(ImGuiKey_I)) toggle();
  if (!shell().open) return;
  Playback& playback = shell().playback;
  Inspection& state = inspection();
  follow_playback(state, playback);

  if (shortcut(ImGuiKey_Comma)) step_back();
  if (shortcut(ImGuiKey_Period)) playback.step(shell().controls);
  if (!playback.paused) state.seek_target.reset();
  if (state.seek_target) go_on_seeking(state, playback);
  follow_playback(state, playback);
  state.thumbnails.begin_frame();
}

void step_back() {
  // After an error the last good frame is already the position.
  const Playback& playback = shell().playback;
  seek_in_slices(playback.timeline()->position() - (playback.console().stopped() ? 0 : 1));
}

void draw_inspector_button(Area area) {
  if (icon_button("Inspector", area, Icon::kInspector, "I", wanted())) toggle();
}

}  // namespace scandeck
