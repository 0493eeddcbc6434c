#include "raster/art_cache.h"

#include <algorithm>

namespace scandeck {

void ArtCache::begin_frame(const Scene& scene) {
  scene_ = &scene;
  bool changed = false;
  const auto follow = [&changed](auto& kept, const auto& current) {
    if (kept == current) return;
    kept = current;
    changed = true;
  };
  const Colours& colours = *scene.colours;
  for (int group = 0; group < scene.rom->group_count; ++group) {
    follow(groups_[group], colours.groups[group]);
  }
  follow(fade_target_, colours.fade_target);
  follow(fade_256ths_, colours.fade_256ths);
  follow(backdrop_, pixel(colours.backdrop));
  if (changed) clear();
}

Pixel* ArtCache::add(Key key, int words) {
  slot_for(key) = {key, generation_, used_words_};
  ++used_slots_;
  Pixel* entry = &words_[used_words_];
  used_words_ += (words + kAlignmentWords - 1) / kAlignmentWords * kAlignmentWords;
  return entry;
}

const Pixel* ArtCache::palette(int number) {
  const Key palette_key = key(Kind::kPalette, 0, number);
  if (const Pixel* found = find(palette_key)) return found;
  Pixel* pixels = add(palette_key, kPaletteWords);
  std::ranges::transform(scene_->palette(number), pixels, [&](Rgb rgb) { return pixel(rgb); });
  pixels[0] = backdrop_ & ~kOpaque;
  return pixels;
}

void ArtCache::clear() {
  if (++generation_ == 0) {
    slots_.fill({});
    generation_ = 1;
  }
  used_slots_ = 0;
  used_words_ = kMarginWords;
}

}  // namespace scandeck
