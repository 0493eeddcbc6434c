// The window's life: starting, resizing, and what happens on each of the browser's frames.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <imgui.h>
#include <malloc.h>

#include <utility>

#include "web/window/mirror.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/scores.h"
#include "web/window/shell.h"
#include "web/window/sound.h"
#include "web/window/ui/probe.h"
#include "web/window/ui/renderer.h"
#include "web/window/ui/text_field.h"
#include "web/window/ui/theme.h"

namespace scandeck {
namespace {

using emscripten::val;

// ImGui settles sizes, scrolling and hovering over the frames that follow a change.
constexpr int kFramesToSettle = 3;

std::string font_file;
int redraws_left = 0;
bool awake = false;  // the page has a frame on order

bool start(const val& browser, std::string font) {
  page() = browser;
  font_file = std::move(font);
  if (!start_renderer("#window")) return false;
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;  // each click and key gets a frame of its own
  io.MouseDoubleClickTime = 0.4F;

  Shell& state = shell();
  state.embedded = browser["embedded"].as<bool>();
  state.touch = browser["touch"].as<bool>();
  state.can_go_full_screen = browser["canGoFullScreen"].as<bool>();
  recall_pane_sizes();
  recall_volume();
  return true;
}

void resize(int width_px, int height_px, float pixel_ratio, bool full_screen) {
  Shell& state = shell();
  ImGui::GetIO().DisplaySize = ImVec2(width_px, height_px);
  if (pixel_ratio != state.pixel_ratio || font_of(Face::kBody) == nullptr) {
    apply_theme(font_file, pixel_ratio);
  }
  state.pixel_ratio = pixel_ratio;
  state.full_screen = full_screen;
  request_redraw();
}

void set_hidden(bool hidden) {
  shell().hidden = hidden;
  shell().pacer.reset();
  hush_sound();  // here, since a hidden page gets no more frames
  request_redraw();
}

// One tick of the console's 60 Hz clock.
void tick(Shell& state) {
  const bool new_frame = state.playback.tick(state.controls);
  if (new_frame) state.recent_frames.add(state.playback.console().stats());
  sound_tick(state.playback, new_frame);
  tick_scores();
}

// True if it wants the next frame too.
bool on_browser_frame(double now_ms) {
  Shell& state = shell();
  const bool running = state.playback.running() && !state.hidden && !state.help_open;
  if (!running) {
    state.pacer.reset();
    state.recent_frames.clear();
    hush_sound();
  } else if (state.pacer.tick_due(now_ms)) {
    tick(state);
    redraws_left = std::max(redraws_left, state.playback.running() ? 1 : kFramesToSettle);
  }
  if (redraws_left > 0) {
    --redraws_left;
    update_window();
    render(*ImGui::GetDrawData(), kStageFill);
  }
  awake = running || redraws_left > 0;
  return awake;
}

val describe_window() {
  start_probe();
  update_window();
  val list = val::array();
  for (const ProbedItem& item : finish_probe()) {
    val entry = to_js(item.area);
    entry.set(item.is_text ? "text" : "control", item.name);
    list.call<void>("push", entry);
  }
  return list;
}

int frames_played() {
  const Timeline* timeline = shell().playback.timeline();
  return timeline != nullptr ? timeline->position() : 0;
}

unsigned heap_bytes_in_use() { return mallinfo().uordblks; }

}  // namespace

Shell& shell() {
  static Shell& state = *new Shell;
  return state;
}

void request_redraw() {
  redraws_left = kFramesToSettle;
  if (!std::exchange(awake, true)) page().call<void>("requestFrame");
}

void update_window() {
  static double last_ms = 0;
  const double now_ms = emscripten_get_now();
  ImGui::GetIO().DeltaTime = std::max(0.01, now_ms - std::exchange(last_ms, now_ms)) / 1000;
  shell().screen.update(shell().playback);
  ImGui::NewFrame();
  draw_window();
  ImGui::Render();
  place_fields();
  update_mirror();
}

EMSCRIPTEN_BINDINGS(frame) {
  emscripten::function("start", &start);
  emscripten::function("resize", &resize);
  emscripten::function("setHidden", &set_hidden);
  emscripten::function("frame", &on_browser_frame);
  emscripten::function("describeWindow", &describe_window);
  emscripten::function("framesPlayed", &frames_played);
  emscripten::function("heapBytesInUse", &heap_bytes_in_use);
}

}  // namespace scandeck
