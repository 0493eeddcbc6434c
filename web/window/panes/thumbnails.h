#pragma once

#include <string>

#include "web/window/ui/texture.h"

namespace scandeck {

// Call it on every frame that shows the thumbnail. Null until it has come. Only those that are
// asked for are fetched, and only the latest are kept.
const Texture* thumbnail(const std::string& hash);

}  // namespace scandeck
