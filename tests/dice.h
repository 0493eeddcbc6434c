#pragma once

#include <cstdint>
#include <initializer_list>

namespace scandeck {

// Seeded choices that are the same with every standard library (SplitMix64).
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }
  bool one_in(int count) { return below(count) == 0; }

  template <typename Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[below(static_cast<int>(values.size()))];
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ bits >> 30) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ bits >> 27) * 0x94D0'49BB'1331'11EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace scandeck
