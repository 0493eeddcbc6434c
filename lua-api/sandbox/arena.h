// The fixed block of memory that holds a whole Lua VM, and the allocator inside it.
//
//   [ used | free | used | run being carved | used ] top ........ untouched ........ kBytes
//
// Lua tells the size of what it frees, so blocks have no header. A freed block joins the list for
// its size at once; neighbours are merged in one pass, only when the top would otherwise rise.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace scandeck::vm {

class Arena {
 public:
  // Eight heaps: room for garbage, spare stack, the largest request and fragmentation.
  static constexpr std::size_t kBytes = std::size_t{32} << 20;

  // Leaves the first `skipped_bytes` unused, which moves every address.
  explicit Arena(std::size_t skipped_bytes);

  // As a lua_Alloc does. Returns null when there is no room.
  void* reallocate(void* block, std::size_t old_size, std::size_t new_size);

  // Merges free neighbours and lowers the top.
  void merge_free_blocks();

  std::span<const std::byte> below_top() const { return {memory_.get(), state_.top * kUnitBytes}; }

  // An image leaves out all large free blocks, and fits only the arena that made it.
  std::vector<std::byte> save() const;
  void restore(std::span<const std::byte> image);

  static constexpr std::size_t kUnitBytes = 8;

 private:
  using Units = std::uint32_t;  // a size, or an offset; offset 0 is never a block

  static constexpr Units kExactLists = 32;  // one for each small size; then one per power of two
  static constexpr Units kLists = kExactLists + 18;

  struct FreeBlock {
    Units next, size;
  };

  struct State {
    Units top = 1;
    Units run = 0, run_size = 0;
    Units freed_since_merge = 0;
    std::array<Units, kLists> lists = {};
  };

  static Units list_for(Units size);
  std::byte* address_of(Units place) const { return memory_.get() + place * kUnitBytes; }
  FreeBlock& free_block(Units place) const;
  void* take(Units size);
  void give(Units place, Units size);
  void end_run();
  bool start_run_in_free_block(Units size);
  bool start_run(Units size);

  std::unique_ptr<std::byte[]> memory_;
  State state_;
};

}  // namespace scandeck::vm
