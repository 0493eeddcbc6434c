#include "lua-api/sandbox/hash.h"

#include <random>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace scandeck::vm {
namespace {

// In WebAssembly, Math.random: the engine seeds it from the system, and no game sees its output.
// Node.js would spend a tenth of a short run on loading its cryptography.
std::uint64_t unguessable_bits() {
#ifdef __EMSCRIPTEN__
  const auto draw = [] { return static_cast<unsigned>(emscripten_random() * 0x1'0000); };
#else
  std::random_device draw;
#endif
  std::uint64_t bits = 0;
  for (int part = 0; part < 4; ++part) bits = bits << 16 ^ draw();
  return bits;
}

}  // namespace

void draw_hash_secret() {
  [[maybe_unused]] static const HashSecret drawn =
      hash_secret = {unguessable_bits(), unguessable_bits() | 1, unguessable_bits() | 1};
}

}  // namespace scandeck::vm
