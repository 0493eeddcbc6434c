// The busiest frame of each gallery game's winning trace.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "sim/console/run.h"
#include "tests/bench/raster/workload.h"

namespace scandeck {
namespace {

namespace fs = std::filesystem;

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
    Run run(load_game(std::move(files)),
            std::get<Trace>(read_trace(bytes_of(folder / "win.trace"))).inputs);
    // The console holds the game and its edited maps, so it lives as long as the Rom.
    const std::shared_ptr<const Console> console = run.replay_to(frames_to_busiest(run));
    workloads.push_back({folder.filename(), {console, &console->game().rom}});
    workloads.back().capture(console->scene());
  }
  return workloads;
}

}  // namespace scandeck
