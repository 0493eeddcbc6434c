#pragma once

namespace scandeck {

// Returns the page what it shows as real DOM, when that changes: the status, the errors and the
// pointer's shape.
void update_mirror();
// The games that pass the filter, as links.
void mirror_game_list();

}  // namespace scandeck
