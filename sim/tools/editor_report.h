// What an editor asks of the console, as JSON. web/workshop/core/reports.ts has the keys.
#pragma once

#include <string>

#include "sim/assets/game.h"

namespace scandeck {

// The API's table: its modules, functions and constants, with their help.
std::string api_report();

// All that can be said without running the game: its errors and warnings, and the names that its
// Lua can ask for. A game with no errors here is one that loads and compiles.
std::string source_report(const Game& game);

}  // namespace scandeck
