// Bounds the time that inflating takes. lodepng builds Huffman tables for each deflate block, about
// 10 microseconds' work, and an empty block is 10 bits: 16 MiB of them would take two minutes.
//
// It has no hook for a block, but makes 16 to 24 allocations for each, and it does take an
// allocator. So it is compiled with this header, and its allocations are counted.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>

namespace scandeck {

// Allocations are counted while an instance exists. Nested instances share one count, so a load has
// a single limit for all its files. Each adds enough for one block, so that the number of files and
// layers is not limited here. The count is static because lodepng's allocator takes no context.
class InflateAllowance {
 public:
  static constexpr const char* kRefusal =
      "this is past the limit of about 30,000 compressed blocks in a game; export it again";

  InflateAllowance() { left_ = depth_++ == 0 ? kAllocations : std::max(left_, 0) + kForOneBlock; }
  InflateAllowance(const InflateAllowance&) = delete;
  InflateAllowance& operator=(const InflateAllowance&) = delete;
  ~InflateAllowance() { --depth_; }

  static bool take_allocation() { return depth_ == 0 || --left_ >= 0; }
  static bool exceeded() { return left_ < 0; }  // by the latest inflating

 private:
  static constexpr int kAllocations = 750'000, kForOneBlock = 32;
  static inline int depth_ = 0, left_ = 0;
};

}  // namespace scandeck

inline void* lodepng_malloc(std::size_t size) {
  return scandeck::InflateAllowance::take_allocation() ? std::malloc(size) : nullptr;
}
inline void* lodepng_realloc(void* memory, std::size_t size) { return std::realloc(memory, size); }
inline void lodepng_free(void* memory) { std::free(memory); }
