#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "blitter/box.h"
#include "blitter/font.h"
#include "blitter/rom.h"

namespace scandeck {

// Flags of a draw call.
inline constexpr unsigned kFlipX = 1;
inline constexpr unsigned kFlipY = 2;
inline constexpr unsigned kBehind = 4;

inline constexpr int kMaxGlyphScale = 64;

struct DrawCommand {
  enum class Kind : std::uint8_t { kSprite, kRect, kGlyph };

  Kind kind = Kind::kSprite;
  std::uint8_t flags = 0;
  bool late = false;          // a sprite that was not in the pool: neither drawn nor costed
  std::uint8_t scale = 1;     // of a glyph
  Box visible;                // what the screen and the clip leave of it; may be empty
  std::int16_t x = 0, y = 0;  // top-left corner of the image or glyph
  std::uint16_t sprite = 0;   // a sprite's id,
  std::uint16_t image = 0;    // its index in Rom::images,
  std::uint16_t palette = 0;  // and its colours: see Scene::palette
  GlyphId glyph = 0;
  Rgb colour = 0;  // of a rectangle or glyph

  bool drawn() const { return !late && !visible.empty(); }
};

struct Offset {
  int x_px = 0, y_px = 0;
};

// From a sprite's corner to its image's. A trimmed frame flips inside its full size.
inline Offset image_offset(const Rom& rom, int id, unsigned flags) {
  const Sprite& sprite = rom.sprites[id];
  const Image& image = rom.images[sprite.image];
  const int right_px = sprite.width_px - image.width() - sprite.offset_x_px;
  const int below_px = sprite.height_px - image.height() - sprite.offset_y_px;
  return {(flags & kFlipX) != 0 ? right_px : sprite.offset_x_px,
          (flags & kFlipY) != 0 ? below_px : sprite.offset_y_px};
}

// A frame's sprites, rectangles and free glyphs in the order of their calls. Every call takes one
// of the board's entries, and those past the last are dropped. A call wholly off the screen takes
// its entry but leaves no command.
class DisplayList {
 public:
  void clear();
  void set_clip(Box clip) { clip_ = clip; }

  void add_sprite(const Rom& rom, int id, Coordinate x, Coordinate y, unsigned flags, int palette);
  void add_rect(Coordinate x, Coordinate y, Coordinate width, Coordinate height, Rgb colour,
                unsigned flags);
  void add_glyph(GlyphId glyph, Coordinate x, Coordinate y, int scale, Rgb colour);

  std::span<const DrawCommand> commands() const { return {commands_.data(), count_}; }
  std::span<DrawCommand> commands() { return {commands_.data(), count_}; }
  int dropped() const { return std::max(0, calls_ - kDisplayListEntries); }

 private:
  // Takes an entry, and says whether there was one and the rectangle touches the screen.
  bool admit(Coordinate x, Coordinate y, Coordinate width, Coordinate height);

  std::array<DrawCommand, kDisplayListEntries> commands_;
  std::size_t count_ = 0;
  int calls_ = 0;
  Box clip_ = kScreenBox;
};

}  // namespace scandeck
