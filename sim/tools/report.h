// The JSON that the command prints. docs/command.md lists its keys.
#pragma once

#include <optional>
#include <string>

#include "sim/console/run.h"
#include "sim/console/verifier.h"
#include "sim/inspect/check.h"

namespace scandeck {

std::string run_report(Run& run, const std::optional<CheckResult>& check = {});
// With a null `last_frame`, which takes painting and, after an error, playing the run again.
std::string run_summary(const Run& run, const std::optional<CheckResult>& check = {});
// The same keys, for a run that could not begin.
std::string unplayed_report();
// Adds a host's own error to a report. JavaScript's parser would round a 64-bit score.
std::string with_first_error(const std::string& report, const Diagnostic& error);
// A list of the errors that a short run may not meet and that would stop a longer one: syntax
// errors in any file, and data past the heap.
std::string latent_errors_report(Run& run);

std::string verdict_report(const Verifier& verifier, const std::string& trace_file);

// What a library needs to know of a game: its title, hash, files read and load errors.
std::string game_report(const Game& game);

}  // namespace scandeck
