#include "lua-api/sandbox/hash.h"

#include <sys/random.h>
#include <unistd.h>

namespace scandeck::vm {

// What stands if the host has no entropy: still correct, only no longer secret.
HashSecret hash_secret = {0x243f6a8885a308d3, 0x9e3779b97f4a7c15, 0xb7e151628aed2a6b};

void draw_hash_secret() {
  [[maybe_unused]] static const bool drawn = [] {
    const bool found = getentropy(&hash_secret, sizeof hash_secret) == 0;
    hash_secret.first_factor |= 1;
    hash_secret.last_factor |= 1;
    return found;
  }();
}

}  // namespace scandeck::vm
