// The JSON that the command prints. docs/command.md lists its keys.
#pragma once

#include <string>
#include <vector>

#include "sim/console/run.h"
#include "sim/console/verifier.h"

namespace scandeck {

// `findings` are further errors, such as those of a check.
std::string run_report(Run& run, const std::vector<Diagnostic>& findings = {});
// The same keys, for a run that could not begin.
std::string unplayed_report(const Diagnostic& error);

std::string verdict_report(const Verifier& verifier, const std::string& trace_file);

// What a library needs to know of a game: its title, hash, files read and load errors.
std::string game_report(const Game& game);

}  // namespace scandeck
