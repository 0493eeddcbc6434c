// Palettes, tiles and sprites as final pixels: looked up, faded and flipped once, and then only
// copied. 128-bit SIMD cannot look up 256 colours, so doing it for each pixel drawn would take
// longer than all the rest of a frame.
//
// Everything is forgotten when any colour changes, or when the memory is full.
#pragma once

#include <array>
#include <cstdint>

#include "blitter/scene.h"
#include "raster/picture.h"

namespace scandeck {

class ArtCache {
 public:
  enum class Kind : std::uint8_t { kPalette, kTile, kSprite };
  using Key = std::uint64_t;

  // This many words before and after any entry may be read, though they mean nothing.
  static constexpr int kMarginWords = 16;

  static constexpr Key key(Kind kind, std::uint32_t owner, std::uint32_t item) {
    return (Key{owner} << 2 | static_cast<Key>(kind)) << 32 | item;
  }

  void begin_frame(const Scene& scene);

  int map_number(const TileMap& map) const {
    return static_cast<int>(&map - scene_->rom->maps.data());
  }
  Pixel pixel(Rgb colour) const { return to_pixel(faded(colour, fade_target_, fade_256ths_)); }
  Pixel backdrop() const { return backdrop_; }

  // Makes sure that so much can be added. Only this and begin_frame invalidate an entry.
  void reserve(int entries, int words) {
    if (used_slots_ + entries + 1 > kSlots / 2 ||
        used_words_ + words + (entries + 1) * kAlignmentWords + kPaletteWords > kWords) {
      clear();
    }
  }

  // Null if there is no such entry.
  Pixel* find(Key key) {
    const Slot& slot = slot_for(key);
    return slot.generation == generation_ ? &words_[slot.first_word] : nullptr;
  }
  Pixel* add(Key key, int words);

  // Scene::palette, faded. Index 0 is transparent, with the backdrop's red, green and blue. One
  // palette's room is part of every reservation.
  const Pixel* palette(int number);

 private:
  static constexpr int kSlotBits = 14;
  static constexpr int kSlots = 1 << kSlotBits;
  static constexpr int kWords =
      1 << 20;  // the whole pool and a screen of different tiles, with ease
  static constexpr int kAlignmentWords = 16;
  static constexpr int kPaletteWords = std::tuple_size_v<Palette>;

  struct Slot {
    Key key = 0;
    std::uint32_t generation = 0;  // the slot is free unless this is the cache's
    int first_word = 0;
  };

  Slot& slot_for(Key key) {
    constexpr Key kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    auto at = static_cast<unsigned>(key * kGoldenRatio >> (64 - kSlotBits));
    while (slots_[at].generation == generation_ && slots_[at].key != key) at = (at + 1) % kSlots;
    return slots_[at];
  }
  void clear();

  const Scene* scene_ = nullptr;
  // The colours that the entries were made with.
  std::array<Palette, kBoard.palette_groups> groups_{};
  Pixel backdrop_ = 0;
  Rgb fade_target_ = 0;
  int fade_256ths_ = 0;

  std::uint32_t generation_ = 1;
  int used_slots_ = 0;
  int used_words_ = kMarginWords;
  std::array<Slot, kSlots> slots_;
  alignas(64) std::array<Pixel, kWords + kMarginWords> words_;
};

}  // namespace scandeck
