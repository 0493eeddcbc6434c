#include "lua-api/sandbox/arena.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace scandeck::vm {
namespace {

constexpr std::uint32_t kShortestFreshRunUnits = 512;
// A merge reads every free block, so it waits until enough has been freed to pay for that.
constexpr std::uint32_t kFewestUnitsToMerge = 1 << 12;
constexpr std::uint32_t kMostUnitsUnmerged = 1 << 17;

std::size_t units_in(std::size_t bytes) {
  return bytes / Arena::kUnitBytes + (bytes % Arena::kUnitBytes != 0);
}

// One bit for each unit.
class UnitSet {
 public:
  explicit UnitSet(std::uint32_t size) : words_(size / 64 + 1), size_(size) {}

  void add(std::uint32_t first, std::uint32_t count) {
    while (count > 0) {
      const std::uint32_t here = std::min(count, 64 - first % 64);
      words_[first / 64] |= ~std::uint64_t{0} >> (64 - here) << (first % 64);
      first += here;
      count -= here;
    }
  }

  // The first unit from `from` on that is in the set, or is not; else the size.
  std::uint32_t find(std::uint32_t from, bool member) const {
    for (; from < size_; from += 64 - from % 64) {
      const std::uint64_t word = (member ? words_[from / 64] : ~words_[from / 64]) >> (from % 64);
      if (word != 0) return from + std::countr_zero(word);
    }
    return size_;
  }

 private:
  std::vector<std::uint64_t> words_;
  std::uint32_t size_;
};

struct Extent {
  std::uint32_t first, end;
};

void append(std::vector<std::byte>& image, const void* bytes, std::size_t size) {
  const auto* first = static_cast<const std::byte*>(bytes);
  image.insert(image.end(), first, first + size);
}

void consume(std::span<const std::byte>& image, void* bytes, std::size_t size) {
  std::memcpy(bytes, image.data(), size);
  image = image.subspan(size);
}

}  // namespace

Arena::Arena(std::size_t skipped_bytes)
    : memory_(std::make_unique_for_overwrite<std::byte[]>(kBytes)) {
  state_.top += units_in(skipped_bytes);
}

Arena::Units Arena::list_for(Units size) {
  if (size < kExactLists) return size;
  return kExactLists + std::bit_width(size) - std::bit_width(kExactLists);
}

Arena::FreeBlock& Arena::free_block(Units place) const {
  return *reinterpret_cast<FreeBlock*>(address_of(place));
}

void Arena::give(Units place, Units size) {
  Units& list = state_.lists[list_for(size)];
  free_block(place) = {list, size};
  list = place;
}

void Arena::end_run() {
  if (state_.run_size != 0) give(state_.run, state_.run_size);
  state_.run_size = 0;
}

bool Arena::start_run_in_free_block(Units size) {
  for (Units index = list_for(size); index < kLists; ++index) {
    Units& list = state_.lists[index];
    if (list == 0 || free_block(list).size < size) continue;
    state_.run = list;
    state_.run_size = free_block(list).size;
    list = free_block(list).next;
    return true;
  }
  return false;
}

bool Arena::start_run(Units size) {
  end_run();
  if (start_run_in_free_block(size)) return true;
  const Units fresh = std::max(size, kShortestFreshRunUnits);
  if (state_.freed_since_merge >
      std::clamp(state_.top / 4, kFewestUnitsToMerge, kMostUnitsUnmerged)) {
    merge_free_blocks();
    if (start_run_in_free_block(size)) return true;
  }
  if (state_.top + fresh > kBytes / kUnitBytes) return false;
  state_.run = state_.top;
  state_.run_size = fresh;
  state_.top += fresh;
  return true;
}

void* Arena::take(Units size) {
  Units place = size < kExactLists ? state_.lists[size] : 0;
  if (place != 0) {
    state_.lists[size] = free_block(place).next;
  } else {
    if (state_.run_size < size && !start_run(size)) return nullptr;
    place = state_.run;
    state_.run += size;
    state_.run_size -= size;
  }
  return address_of(place);
}

void* Arena::reallocate(void* block, std::size_t old_size, std::size_t new_size) {
  if (new_size > kBytes) return nullptr;
  const Units wanted = units_in(new_size);
  if (block == nullptr) return wanted == 0 ? nullptr : take(wanted);

  const Units held = units_in(old_size);
  void* result = wanted == 0 ? nullptr : block;
  Units kept = wanted;
  if (wanted > held) {
    result = take(wanted);
    if (result == nullptr) return nullptr;
    std::memcpy(result, block, old_size);
    kept = 0;
  }
  if (kept < held) {
    const Units place = (static_cast<std::byte*>(block) - memory_.get()) / kUnitBytes + kept;
#ifdef __SANITIZE_ADDRESS__  // which cannot see into the arena: make a use after free go wrong
    std::memset(address_of(place), 0xdd, (held - kept) * kUnitBytes);
#endif
    give(place, held - kept);
    state_.freed_since_merge += held - kept;
  }
  return result;
}

void Arena::merge_free_blocks() {
  end_run();
  const Units top = state_.top;
  UnitSet unused(top);
  for (const Units list : state_.lists) {
    for (Units place = list; place != 0; place = free_block(place).next) {
      unused.add(place, free_block(place).size);
    }
  }
  state_ = {.top = top};

  // Each list ends up lowest first, which keeps the top low.
  std::array<Units*, kLists> tails;
  for (Units index = 0; index < kLists; ++index) tails[index] = &state_.lists[index];
  for (Units first = unused.find(0, true); first < top;) {
    const Units end = unused.find(first, false);
    if (end == top) {
      state_.top = first;
      break;
    }
    Units*& tail = tails[list_for(end - first)];
    free_block(first) = {0, end - first};
    *tail = first;
    tail = &free_block(first).next;
    first = unused.find(end, true);
  }
}

std::vector<std::byte> Arena::save() const {
  std::vector<Extent> gaps = {{state_.top, state_.top}};
  if (state_.run_size != 0) gaps.push_back({state_.run, state_.run + state_.run_size});
  for (Units index = kExactLists; index < kLists; ++index) {
    for (Units place = state_.lists[index]; place != 0; place = free_block(place).next) {
      gaps.push_back({place + 1, place + free_block(place).size});  // all but its FreeBlock
    }
  }
  std::ranges::sort(gaps, {}, &Extent::first);

  std::size_t size = sizeof state_ + gaps.size() * sizeof(Extent) + below_top().size();
  for (const Extent& gap : gaps) size -= (gap.end - gap.first) * kUnitBytes;
  std::vector<std::byte> image;
  image.reserve(size);
  append(image, &state_, sizeof state_);
  Units from = 0;
  for (const Extent& gap : gaps) {
    const Extent kept = {from, gap.first};
    append(image, &kept, sizeof kept);
    append(image, address_of(from), (kept.end - from) * kUnitBytes);
    from = gap.end;
  }
  return image;
}

void Arena::restore(std::span<const std::byte> image) {
  consume(image, &state_, sizeof state_);
  while (!image.empty()) {
    Extent kept;
    consume(image, &kept, sizeof kept);
    consume(image, address_of(kept.first), (kept.end - kept.first) * kUnitBytes);
  }
}

}  // namespace scandeck::vm
