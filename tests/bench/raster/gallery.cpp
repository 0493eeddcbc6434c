// The busiest frame of each gallery game's winning trace. The frames before it lead in, so that it
// finds the processor's caches as it does in play, and as a made-up scene's frames do.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "sim/console/run.h"
#include "tests/bench/raster/workload.h"

namespace scandeck {
namespace {

namespace fs = std::filesystem;

constexpr int kLeadInFrames = 7;

std::string bytes_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// The frames up to and including the one that spends the most cycles over all its lines.
int frames_to_busiest(Run& run) {
  std::pair<std::int64_t, int> busiest;
  while (run.step()) {
    std::int64_t cycles = 0;
    for (const int line_cycles : run.console().costs().cycles) cycles += line_cycles;
    busiest = std::max(busiest, {cycles, run.console().frames_played()});
  }
  return busiest.second;
}

}  // namespace

std::vector<Workload> gallery_workloads() {
  std::vector<Workload> workloads;
  for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator("games/gallery"), {})) {
    GameFiles files;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
      if (loader_may_read(file.filename().string())) files[file.filename()] = bytes_of(file);
    }
    const std::shared_ptr<const Game> game = load_game(std::move(files));
    const Inputs inputs = std::get<Trace>(read_trace(bytes_of(folder / "win.trace"))).inputs;
    Run whole(game, inputs);
    const int frames = frames_to_busiest(whole);
    Workload& workload = workloads.emplace_back(Workload{folder.filename(), {game, &game->rom}});
    workload.lead_in_frames = kLeadInFrames;
    Console console(game);
    for (int frame = 0; frame < frames; ++frame) {
      console.step(inputs[frame], {});
      if (frames - frame <= kLeadInFrames + 1) workload.capture(console.scene());
    }
  }
  return workloads;
}

}  // namespace scandeck
