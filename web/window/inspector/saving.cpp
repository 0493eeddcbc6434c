// What leaves the page as a file: a trace, a screenshot or a clip. web/page/saving.ts encodes them.
#include <emscripten/bind.h>

#include <utility>

#include "sim/tools/screenshot.h"
#include "web/host/folder.h"
#include "web/window/inspector/inspector.h"
#include "web/window/page.h"

namespace scandeck {
namespace {

using emscripten::val;

constexpr int kClipVideoFrames = 6 * kBoard.video_frames_per_second;
// Three video frames are a whole number of the hundredths of a second that a GIF counts in.
constexpr int kVideoFramesPerClipPicture = 3;

std::string file_name(const char* extension) {
  return shell().open->project + "-" + std::to_string(shell().playback.timeline()->position()) +
         extension;
}

// As the board shows it, with no tint.
val shown_pixels() {
  const std::unique_ptr<Picture> picture = paint_once(shell().playback.console());
  return to_js_bytes(
      {reinterpret_cast<const char*>(picture->pixels.data()), sizeof picture->pixels});
}

void save_trace() {
  const std::optional<Trace> trace = shell().playback.timeline()->trace();
  if (!trace) return show_message("This play cannot be saved: " + trace_too_long().message + ".");
  page().call<void>("saveFile", file_name(".trace"), to_js_bytes(write_trace(*trace)));
}

// The frames of the last seconds, each with how long it stays, and where to come back to.
void save_clip() {
  Timeline& timeline = *shell().playback.timeline();
  const val pictures = val::array();
  int video_frames = 0, held = 0;
  for (int position = timeline.position(); position > 0 && video_frames < kClipVideoFrames;
       --position) {
    held += timeline.marks()[position - 1].video_frames;
    if (held < kVideoFramesPerClipPicture && position > 1) continue;
    val picture = val::object();
    picture.set("position", position);
    picture.set("durationMs", 1000 * held / kBoard.video_frames_per_second);
    pictures.call<void>("unshift", picture);
    video_frames += std::exchange(held, 0);
  }
  const int return_position = timeline.position() + (timeline.console().stopped() ? 1 : 0);
  shell().playback.scrubbing = true;
  page().call<void>("saveGif", file_name(".gif"), pictures, return_position,
                    shell().playback.play_number());
}

// Undefined once another play has begun. Looking back for a clip is no rewind of the play.
val clip_picture(unsigned play_number, int position) {
  if (play_number != shell().playback.play_number()) return val::undefined();
  shell().playback.look_at(position);
  return shown_pixels();
}

void end_clip(unsigned play_number, int return_position) {
  if (play_number != shell().playback.play_number()) return;
  shell().playback.look_at(return_position);
  shell().playback.scrubbing = false;
  request_redraw();
}

}  // namespace

void draw_save_buttons(Area& row) {
  const Playback& playback = shell().playback;
  const bool ready = playback.console().frames_played() > 0 && !playback.scrubbing;
  const auto next = [&] { return row.cut_right(dp(30)); };
  if (icon_button("Download the trace", next(), Icon::kDownload) && !playback.scrubbing)
    save_trace();
  if (icon_button("Download a GIF of the last seconds", next(), Icon::kFilm) && ready) save_clip();
  if (icon_button("Download a screenshot", next(), Icon::kCamera) && ready) {
    // After an error, the screen shows the frame before it.
    const int position = playback.timeline()->position();
    const bool stopped = playback.console().stopped();
    if (stopped) shell().playback.look_at(position);
    page().call<void>("savePng", file_name(".png"), shown_pixels());
    if (stopped) shell().playback.look_at(position + 1);
  }
}

EMSCRIPTEN_BINDINGS(saving) {
  emscripten::function("clipPicture", &clip_picture);
  emscripten::function("endClip", &end_clip);
}

}  // namespace scandeck
