#include "web/window/editor_feed.h"

#include <emscripten/bind.h>

#include <cmath>
#include <map>
#include <utility>

#include "sim/formats/diagnostic_json.h"
#include "web/window/inspector/views.h"

namespace scandeck {
namespace {

// While the game runs, late calls are looked for this often, and stay marked this long.
constexpr int kFramesPerLateSearch = 10, kFramesOfALateMark = 60;

struct LineLoad {
  int instructions = 0;
  int late_cycles = 0, late_y = 0;
};

}  // namespace

void EditorFeed::register_types() {
  emscripten::register_type<Loads>(R"({
    file: string;
    line: number;
    instructions: number;
    heat: number;
    level: "cool" | "warm" | "hot";
    lateCycles: number;
    lateY: number;
  }[])");
}

void EditorFeed::update() {
  const Playback& playback = inspector_.playback();
  if (std::exchange(play_number_, playback.play_number()) != playback.play_number() ||
      !inspector_.has_frame() || playback.catching_up()) {
    late_calls_.clear();
    return;
  }
  const int position = playback.timeline()->position();
  const bool is_late = playback.console().stats().late_lines > 0;
  const int wait = is_late ? kFramesPerLateSearch : kFramesOfALateMark;
  if (playback.running() && !late_calls_.empty() && position < late_position_ + wait) return;
  late_calls_ = find_late_calls(playback.console(), *inspector_.inspection().origins);
  late_position_ = position;
}

std::string EditorFeed::errors_json() {
  const Playback& playback = inspector_.playback();
  return playback.timeline() == nullptr ? "[]" : diagnostics_json(playback.console().errors());
}

EditorFeed::Loads EditorFeed::loads() {
  Loads list(emscripten::val::array());
  update();
  if (!inspector_.has_frame()) return list;

  std::map<std::pair<std::string_view, int>, LineLoad> by_place;
  for (const auto& [file, counts] : inspector_.inspection().profile) {
    for (int line = 0; line < std::ssize(counts); ++line) {
      const auto instructions = static_cast<int>(std::lround(counts[line]));
      if (instructions > 0) by_place[{file, line}].instructions = instructions;
    }
  }
  for (const auto& [origin, y, cycles] : late_calls_) {
    LineLoad& load = by_place[{origin.file, origin.line}];
    load.late_cycles = cycles;
    load.late_y = y;
  }
  for (const auto& [place, load] : by_place) {
    const LineHeat heat(load.instructions);
    emscripten::val item = emscripten::val::object();
    item.set("file", std::string(place.first));
    item.set("line", place.second);
    item.set("instructions", load.instructions);
    item.set("heat", heat.share);
    item.set("level", heat.hot() ? "hot" : heat.warm() ? "warm" : "cool");
    item.set("lateCycles", load.late_cycles);
    item.set("lateY", load.late_y);
    list.call<void>("push", item);
  }
  return list;
}

}  // namespace scandeck
