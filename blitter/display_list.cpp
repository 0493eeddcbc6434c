#include "blitter/display_list.h"

namespace scandeck {

void DisplayList::clear() {
  count_ = 0;
  calls_ = 0;
  clip_ = kScreenBox;
}

bool DisplayList::admit(Coordinate x, Coordinate y, Coordinate width, Coordinate height) {
  return ++calls_ <= kDisplayListEntries && x < kScreenWidth && y < kScreenHeight &&
         x + width > 0 && y + height > 0;
}

void DisplayList::add_sprite(const Rom& rom, int id, Coordinate x, Coordinate y, unsigned flags,
                             int palette) {
  const Sprite& sprite = rom.sprites[id];
  if (!admit(x, y, sprite.width_px, sprite.height_px)) return;
  const Image& image = rom.images[sprite.image];
  const Offset offset = image_offset(rom, id, flags);
  const auto left = static_cast<std::int16_t>(x + offset.x_px);
  const auto top = static_cast<std::int16_t>(y + offset.y_px);
  commands_[count_++] = {.kind = DrawCommand::Kind::kSprite,
                         .flags = static_cast<std::uint8_t>(flags),
                         .visible = clip_.cut_near(left, top, image.width(), image.height()),
                         .x = left,
                         .y = top,
                         .sprite = static_cast<std::uint16_t>(id),
                         .image = static_cast<std::uint16_t>(sprite.image),
                         .palette = static_cast<std::uint16_t>(palette)};
}

void DisplayList::add_rect(Coordinate x, Coordinate y, Coordinate width, Coordinate height,
                           Rgb colour, unsigned flags) {
  if (width < 1 || height < 1 || !admit(x, y, width, height)) return;
  const Box visible = clip_.cut(x, y, width, height);
  commands_[count_++] = {.kind = DrawCommand::Kind::kRect,
                         .flags = static_cast<std::uint8_t>(flags & kBehind),
                         .visible = visible,
                         .x = visible.left,
                         .y = visible.top,
                         .colour = colour};
}

void DisplayList::add_glyph(GlyphId glyph, Coordinate x, Coordinate y, int scale, Rgb colour) {
  const int width = kGlyphWidth * scale;
  const int height = kGlyphHeight * scale;
  if (glyph == kSpaceGlyph || !admit(x, y, width, height)) return;
  commands_[count_++] = {.kind = DrawCommand::Kind::kGlyph,
                         .scale = static_cast<std::uint8_t>(scale),
                         .visible = clip_.cut(x, y, width, height),
                         .x = static_cast<std::int16_t>(x),
                         .y = static_cast<std::int16_t>(y),
                         .glyph = glyph,
                         .colour = colour};
}

}  // namespace scandeck
