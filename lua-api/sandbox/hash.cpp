#include "lua-api/sandbox/hash.h"

#include <sys/random.h>
#include <unistd.h>

namespace scandeck::vm {

void draw_hash_secret() {
  [[maybe_unused]] static const bool drawn = [] {
    const bool found = getentropy(&hash_secret, sizeof hash_secret) == 0;
    hash_secret.first_factor |= 1;
    hash_secret.last_factor |= 1;
    return found;
  }();
}

}  // namespace scandeck::vm
