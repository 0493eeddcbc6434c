// A library's leaderboard, and the offer to put a play on it. The window sends a name and a trace,
// never a score. web/page/scores.ts does the talking.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/console/trace.h"
#include "web/window/logic/area.h"

namespace scandeck {

inline constexpr const char* kScoresTab = "Scores";

struct ScoreRow {
  int id = 0;
  std::string name;
  std::int64_t score = 0;
  int frames = 0;
};

// A play that can be submitted. It outlives a restart, which players do by reflex.
struct Offer {
  enum class Stage : std::uint8_t { kOpen, kSending, kAccepted };

  Trace trace;
  std::uint32_t play_number = 0;
  Stage stage = Stage::kOpen;
  std::string reply;  // from the last attempt

  std::int64_t score() const { return trace.claimed_score.value_or(0); }
};

// Of the open version.
struct Scores {
  std::string version;                         // "author/project@3"
  std::optional<std::vector<ScoreRow>> table;  // none until it has come
  std::string table_failure;
  int own_id = 0, watched_id = 0;
  std::uint32_t watched_play_number = 0;

  std::optional<Offer> offer;
  int card_ticks_left = 0;  // the offer shows beside the game too, for a while
};

Scores& scores();
bool has_leaderboards();
bool has_workshop();

// After each tick, and before each of the window's frames.
void tick_scores();
void update_scores();

// The score that submit_score() would send: the offer's or, if it is better, the play's so far.
std::optional<std::int64_t> score_to_submit();
void submit_score(const std::string& name);

bool scores_tab_shown();
void draw_scores_tab(Area area);
// Cuts its place off the top of `below` if that has room, and else lies on the screen.
void draw_score_card(Area screen, Area& below);
void put_workshop_link(Area& row);  // at the right, if there is room

}  // namespace scandeck
