#include "sim/inspect/check.h"

#include <algorithm>
#include <set>

#include "lua-api/analysis/lint.h"
#include "sim/console/lua_diagnostic.h"
#include "sim/inspect/heap_check.h"
#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

constexpr std::size_t kMostLateSpriteNames = 10;
constexpr std::size_t kMostChangedPaths = 6;

Diagnostic at(SourceLine origin, std::string message) {
  return {origin.file.empty() ? "main.lua" : std::string(origin.file), origin.line,
          std::move(message)};
}

int bytes_drawn(const Scene& scene) {
  std::set<int> images;
  int bytes = 0;
  for (const DrawCommand& command : scene.list.commands()) {
    if (command.kind == DrawCommand::Kind::kSprite && images.insert(command.image).second) {
      bytes += scene.rom->images[command.image].size_bytes();
    }
  }
  return bytes;
}

void warn_of_missing_callbacks(Console& console, std::vector<Diagnostic>& warnings) {
  const auto defined = [&console](const char* name) {
    return !console.sandbox().definition_of(name).file.empty();
  };
  if (!defined("_update") && !defined("_draw")) {
    warnings.push_back(at({},
                          "the game has no global function _update or _draw, so it does "
                          "nothing; check their spelling, and that they are not local"));
    return;
  }
  for (const auto& [wanted, slip] :
       {std::pair{"_update", "update"}, {"_update", "_update60"}, {"_draw", "draw"}}) {
    if (defined(wanted) || !defined(slip)) continue;
    warnings.push_back(
        at(console.sandbox().definition_of(slip),
           std::string("the console does not call ") + slip + "; did you mean " + wanted + "?"));
  }
}

struct HotLine {
  SourceLine where;
  std::uint64_t instructions = 0;
};

HotLine hottest_line(const LineProfile& profile) {
  HotLine hottest;
  for (const auto& [file, lines] : profile) {
    const auto most = std::ranges::max_element(lines);
    if (most == lines.end() || *most <= hottest.instructions) continue;
    hottest = {{file, static_cast<int>(most - lines.begin())}, *most};
  }
  return hottest;
}

}  // namespace

void Check::Fault::add(int more, int frame, SourceLine where) {
  if (count == 0) *this = {0, frame, where};
  count += more;
}

Check::Check(Run& run, bool strict) : run_(run), strict_(strict) {}

bool Check::step() {
  const bool watch_draw = changed_paths_.size() < kMostChangedPaths;
  if (!run_.step({.origins = origins_.get(), .draw_watch = watch_draw ? &draw_watch_ : nullptr})) {
    return false;
  }
  const Console& console = run_.console();
  const FrameStats& stats = console.stats();

  if (run_.totals().worst->frame == stats.frame) {
    worst_line_ = advise_on_line(console, *origins_, stats.worst_line_y);
  }
  if (stats.late_lines > 0) ++frames_with_late_lines_;
  if (stats.dropped_sprites > 0)
    dropped_sprites_.add(stats.dropped_sprites, stats.frame, origins_->first_dropped);
  if (stats.late_sprites > 0 && !stats.fully_faded) note_late_sprites();
  if (stats.slow() && !stats.fully_faded) {
    ++slow_frames_;
    if (stats.instructions > slowest_.instructions) slowest_ = stats;
  }
  if (watch_draw && !draw_watch_.changed_paths().empty()) note_draw_changes();
  return true;
}

void Check::note_late_sprites() {
  const Console& console = run_.console();
  const Names& names = console.game().names;
  const auto commands = console.scene().list.commands();
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (!commands[i].late) continue;
    const std::string& name = names.animations[names.animation_of_sprite[commands[i].sprite]].name;
    auto late = std::ranges::find(late_sprites_, name, &LateSprite::name);
    if (late == late_sprites_.end()) {
      if (late_sprites_.size() == kMostLateSpriteNames) continue;
      late = late_sprites_.insert(
          late, {{}, name, bytes_drawn(console.scene()) > run_.console().cost_model().pool_bytes});
    }
    late->add(1, console.stats().frame, origins_->commands[i]);
  }
}

void Check::note_draw_changes() {
  draw_changes_.add(1, run_.console().stats().frame,
                    run_.console().sandbox().definition_of("_draw"));
  for (const std::string& path : draw_watch_.changed_paths()) {
    if (changed_paths_.size() < kMostChangedPaths &&
        std::ranges::count(changed_paths_, path) == 0) {
      changed_paths_.push_back(path);
    }
  }
}

Diagnostic Check::late_lines_error() const {
  const FrameStats& worst = *run_.totals().worst;
  const Spender& costliest = worst_line_.spenders.front();
  return at(costliest.origin,
            counted(run_.totals().late_lines, "late line") + " in " +
                counted(frames_with_late_lines_, "frame") + "; the worst, line " +
                std::to_string(worst.worst_line_y) + " of frame " + std::to_string(worst.frame) +
                ", needs " + grouped(worst.worst_line_cycles) + " of " +
                grouped(run_.console().cost_model().line_budget_cycles) +
                " cycles, and this call spends " + grouped(costliest.cycles) + " of them");
}

Diagnostic Check::slow_frames_error() const {
  // Profiling every frame would slow them all, so this one is played again.
  LineProfile profile;
  run_.replay_to(slowest_.frame + 1, {.profile = &profile});
  const HotLine hottest = hottest_line(profile);
  return at(hottest.where, counted(slow_frames_, "slow frame") + "; the slowest, frame " +
                               std::to_string(slowest_.frame) + ", needs " +
                               grouped(slowest_.instructions) + " of " +
                               grouped(kLuaInstructionsPerVideoFrame) +
                               " Lua instructions, and this line spends " +
                               grouped(static_cast<std::int64_t>(hottest.instructions)) +
                               " of them; spread the work over frames, or do it under gfx.fade(1)");
}

CheckResult Check::result() const {
  Console& console = run_.console();
  const auto& sources = console.game().names.sources;
  CheckResult result{.errors = to_diagnostics(syntax_errors(sources)), .worst_line = worst_line_};
  if (result.errors.empty()) result.warnings = to_diagnostics(unknown_fields(sources));
  std::erase_if(result.errors, [&console](const Diagnostic& error) {
    return std::ranges::count(console.errors(), error.file, &Diagnostic::file) > 0;  // said already
  });
  if (auto error = check_heap(run_)) result.errors.push_back(*std::move(error));
  if (!console.stopped()) warn_of_missing_callbacks(console, result.warnings);
  const auto since = [](const Fault& fault) {
    return ", first in frame " + std::to_string(fault.first_frame);
  };
  if (frames_with_late_lines_ > 0) result.errors.push_back(late_lines_error());
  if (dropped_sprites_.count > 0) {
    result.errors.push_back(
        at(dropped_sprites_.origin, counted(dropped_sprites_.count, "dropped sprite") +
                                        since(dropped_sprites_) + ": the display list holds " +
                                        grouped(kDisplayListEntries) +
                                        " calls, those off the screen included"));
  }
  if (slow_frames_ > 0) result.errors.push_back(slow_frames_error());
  if (draw_changes_.count > 0) {
    std::string paths;
    for (const std::string& path : changed_paths_) paths += (paths.empty() ? "" : ", ") + path;
    result.errors.push_back(at(draw_changes_.origin, "_draw() changes the game" +
                                                         since(draw_changes_) + ": " + paths +
                                                         "; change that in _update()"));
  }
  for (const LateSprite& late : late_sprites_) {
    const std::string cure = late.pool_too_small
                                 ? "that frame draws more than the pool's " +
                                       grouped(run_.console().cost_model().pool_bytes / 1024) +
                                       " KiB of sprites"
                                 : "ask for it earlier with gfx.preload";
    (strict_ ? result.errors : result.warnings)
        .push_back(at(late.origin, "late sprite: " + late.name + " was not in the pool for " +
                                       counted(late.count, "call") + since(late) + "; " + cure));
  }
  return result;
}

}  // namespace scandeck
