// Hashes for table keys and the string table.
//
// They are keyed with a secret that each process draws once, so no game can make its keys collide.
// That costs no determinism: a hash picks a bucket, and no order, size or charge follows from that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace scandeck::vm {

struct HashSecret {
  std::uint64_t start, first_factor, last_factor;
};

inline constinit HashSecret hash_secret = {};

// Before the first hash. Later calls do nothing.
void draw_hash_secret();

inline std::uint64_t stir(std::uint64_t bits) {
  bits *= hash_secret.first_factor;
  return bits ^ (bits >> 32);
}

inline std::uint32_t hash_bits(std::uint64_t bits) {
  return (stir(bits ^ hash_secret.start) * hash_secret.last_factor) >> 32;
}

// Four bytes a step: with eight, a difference in the top bit could be cancelled whatever the
// secret.
inline std::uint32_t hash_bytes(const char* bytes, std::size_t size) {
  std::uint64_t state = stir(hash_secret.start + size);
  std::uint32_t word = 0;
  for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
    std::memcpy(&word, bytes, sizeof word);
    state = stir(state ^ word);
  }
  for (word = 0; size > 0; --size) word = word << 8 | static_cast<unsigned char>(*bytes++);
  return hash_bits(state ^ word);
}

}  // namespace scandeck::vm
