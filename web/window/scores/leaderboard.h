#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/player/player.h"
#include "web/window/current_game.h"
#include "web/window/device.h"
#include "web/window/navigation.h"
#include "web/window/page.h"

namespace scandeck {

struct ScoreRow {
  int id = 0;
  std::string name;
  std::int64_t score = 0;
  int frames = 0;
};

// The open version's table of scores. web/page/scores.ts makes the requests.
class Leaderboard {
 public:
  Leaderboard(Player& player, const CurrentGame& game, const Device& device, Navigation& navigation,
              const page::Leaderboard& page)
      : player_(player), game_(game), device_(device), navigation_(navigation), page_(page) {}

  // Call it before each of the window's frames.
  void update();
  // These need an open game. The heading is cut off `area`, and the rest of its row is returned.
  Area draw_heading(Area& area);
  void draw_table(Area area) const;

  // From the page.
  void show_scores(const JsArray<ScoreRow>& rows, const std::string& failure);
  void finish_submission(int ticket, int id, const std::string& reply);  // `id` is 0 if refused
  // Returns why the trace cannot be watched, or an empty string.
  std::string watch_score(int id, const std::string& trace_bytes);

 private:
  struct Table {
    std::string version_name;
    std::optional<std::vector<ScoreRow>> rows;  // nullopt until downloaded
    std::string failure;
    int own_id = 0, watched_id = 0;
    std::uint32_t watched_play_number = 0;
    int last_drawn_frame = -1;  // as ImGui counts them
  };

  void draw_row(Area row, const ScoreRow& entry, int rank) const;

  Player& player_;
  const CurrentGame& game_;
  const Device& device_;
  Navigation& navigation_;
  const page::Leaderboard& page_;
  Table table_;
};

}  // namespace scandeck
