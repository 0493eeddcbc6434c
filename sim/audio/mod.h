// Four-channel ProTracker files. libxmp reads them, but only when one is played, and it never says
// why it refuses one. So the loader looks at the header here.
#pragma once

#include <string>
#include <string_view>

namespace scandeck {

// Refuses, as the loaders do, a file that cannot be played.
void check_mod(std::string_view bytes);

// The same song under the tag "M.K.": libxmp-lite knows none of its synonyms.
std::string with_usual_tag(std::string_view checked_bytes);

}  // namespace scandeck
