// What the page hands in: the catalog, a game, a trace, or the news that it could not get one.
#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

#include "web/host/folder.h"
#include "web/window/mirror.h"
#include "web/window/panes/panes.h"
#include "web/window/shell.h"

namespace scandeck {
namespace {

using emscripten::val;

std::string text_at(const val& object, const char* key) {
  const val value = object[key];
  return value.isString() ? value.as<std::string>() : "";
}

ListedGame listed_game(const val& entry) {
  return {text_at(entry, "author"), text_at(entry, "project"), text_at(entry, "title"),
          text_at(entry, "thumbnail"), entry["version"].as<int>()};
}

void set_catalog(const val& entries) {
  std::vector<ListedGame> games(entries["length"].as<std::size_t>());
  for (std::size_t i = 0; i < games.size(); ++i) games[i] = listed_game(entries[i]);
  shell().catalog.assign(std::move(games));
  mirror_game_list();
  request_redraw();
}

void show_notice(std::string picked, Notice notice) {
  Shell& state = shell();
  state.picked = std::move(picked);
  state.notice = std::move(notice);
  state.playback.close();
  state.open.reset();
  request_redraw();
}

void show_loading(const std::string& name, float progress) {
  show_notice(name, {"Loading " + name + "…", progress});
}

void show_failure(std::string name, std::string message) {
  show_notice(std::move(name), {std::move(message), std::nullopt});
}

void begin_play() {
  shell().recent_frames.clear();
  shell().controls.forget_taps();
  request_redraw();
}

// With `replay_inputs`, the game races through the inputs of the play that it replaces.
void open_game(const val& manifest, Folder& folder, bool replay_inputs) {
  Shell& state = shell();
  OpenGame opened{listed_game(manifest),
                  text_at(manifest, "description"),
                  text_at(manifest, "controls"),
                  {},
                  folder.game()};
  const val files = manifest["files"];
  for (int i = 0, count = files["length"].as<int>(); i < count; ++i) {
    const val file = files[i];
    opened.files.push_back({text_at(file, "name"), text_at(file, "hash"), file["size"].as<int>()});
  }

  const bool same_game = state.open && state.open->name() == opened.name();
  const bool keeps_file =
      same_game && std::ranges::count(opened.files, state.file.name, &ListedFile::name) > 0;
  if (!keeps_file) state.file = {"main.lua", 0, state.file.request + 1};
  if (!same_game) show_first_tab();

  if (replay_inputs && state.open) {
    const Timeline& timeline = *state.playback.timeline();
    Inputs inputs = timeline.inputs();
    // After a rewind, up to the frame that is shown. A broken save must not lose the rest.
    if (!timeline.console().stopped() && !state.playback.catching_up())
      inputs.resize(timeline.position());
    state.playback.resume(opened.game, std::move(inputs));
  } else {
    state.playback.start(opened.game);
  }
  state.picked = opened.name();
  state.open = std::move(opened);
  begin_play();
}

void drop_trace(const std::string& name, const std::string& bytes) {
  const std::string refusal =
      shell().open ? watch_trace(bytes) : "open the trace's game first, then drop it here";
  if (!refusal.empty()) show_message(name + ": " + refusal + ".");
}

}  // namespace

void restart_game() {
  if (!shell().open) return;
  shell().playback.start(shell().open->game);
  begin_play();
}

std::string watch_trace(const std::string& bytes) {
  const std::shared_ptr<const Game>& game = shell().open->game;
  auto read = read_trace_of(game->hash, bytes);
  if (const auto* refusal = std::get_if<Refusal>(&read)) return refusal->message;
  shell().playback.watch(game, std::get<Trace>(std::move(read)).inputs);
  begin_play();
  return "";
}

EMSCRIPTEN_BINDINGS(opening) {
  emscripten::function("setCatalog", &set_catalog);
  emscripten::function("showLoading", &show_loading);
  emscripten::function("showFailure", &show_failure);
  emscripten::function("showMessage", &show_message);
  emscripten::function("openGame", &open_game);
  emscripten::constant("maxTraceBytes", kMaxTraceBytes);
  emscripten::function("dropTrace", &drop_trace);
}

}  // namespace scandeck
