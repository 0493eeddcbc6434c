// Tiles and sprites as final pixels: looked up and faded once, and then only copied. 128-bit SIMD
// cannot look up 256 colours, so doing it for each pixel drawn would take longer than all the rest
// of a frame.
//
// Index 0 gives a transparent pixel with the backdrop's red, green and blue. Everything is
// forgotten when any colour changes, or when the memory is full.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "blitter/scene.h"
#include "raster/picture.h"

namespace scandeck {

class ArtCache {
 public:
  enum class Kind : std::uint8_t { kPalette, kTile, kSprite };
  using Key = std::uint64_t;

  // This many pixels before and after any entry may be read, though they mean nothing.
  static constexpr int kMarginPixels = 32;

  // Art that is `backwards` runs from its last pixel to its first, which flips it both ways.
  static constexpr Key key(Kind kind, unsigned owner, unsigned item, bool backwards = false) {
    return (Key{owner} << 2 | static_cast<Key>(kind)) << 32 | item << 1 | Key{backwards};
  }

  void begin_frame(const Scene& scene);

  Pixel pixel(Rgb colour) const { return to_pixel(faded(colour, fade_target_, fade_256ths_)); }
  Pixel backdrop() const { return backdrop_; }

  // Makes room for so many calls of `add` with one palette, of so many pixels each. Only this and
  // begin_frame invalidate an entry.
  void reserve(int count, int pixels);

  // Null if there is no such entry.
  const Pixel* find(Key key) {
    const Slot& slot = slot_for(key);
    return slot.generation == generation_ ? &pixels_[slot.first_pixel] : nullptr;
  }

  // `palette` is a number for Scene::palette.
  const Pixel* add(Key key, std::span<const std::uint8_t> indices, int palette);

 private:
  static constexpr int kSlotBits = 14;
  static constexpr int kSlots = 1 << kSlotBits;
  static constexpr int kPixels = 1 << 20;  // the whole pool both ways, and a screen of tiles

  struct Slot {
    Key key = 0;
    std::uint32_t generation = 0;  // the slot is free unless this is the cache's
    int first_pixel = 0;
  };

  // Neighbouring items get neighbouring slots, so that a frame touches little memory.
  Slot& slot_for(Key key) {
    constexpr Key kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    constexpr unsigned kOddStep = 6'257;
    auto at = static_cast<unsigned>(key + ((key >> kSlotBits) * kGoldenRatio >> (64 - kSlotBits)));
    for (;; at += kOddStep) {
      Slot& slot = slots_[at % kSlots];
      if (slot.key == key || slot.generation != generation_) return slot;
    }
  }

  Pixel* allocate(Key key, int pixels);
  const Pixel* palette_pixels(int number);
  void clear();

  const Scene* scene_ = nullptr;
  // The colours that the entries were made with.
  std::array<Palette, kBoard.palette_groups> groups_{};
  Pixel backdrop_ = 0;
  Rgb fade_target_ = 0;
  int fade_256ths_ = 0;

  std::uint32_t generation_ = 1;
  int used_slots_ = 0;
  int used_pixels_ = kMarginPixels;
  std::array<Slot, kSlots> slots_;
  alignas(64) std::array<Pixel, kPixels + kMarginPixels> pixels_;
};

}  // namespace scandeck
