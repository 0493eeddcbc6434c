// The parts of a picture. Each paints only the lines given, over what is there.
#pragma once

#include "blitter/scene.h"
#include "raster/art_cache.h"
#include "raster/picture.h"

namespace scandeck {

// What shows through the background's holes: the backdrop colour, or what is already painted.
enum class Holes : bool { kShowBackdrop, kShowPicture };

void paint_split(const BackgroundSplit& split, Lines lines, Holes holes, ArtCache& cache,
                 Picture& picture);

// For these, `lines` lie within the command's visible box.
void paint_sprite(const Image& image, const DrawCommand& sprite, Lines lines, ArtCache& cache,
                  Picture& picture);
void paint_glyph(const DrawCommand& glyph, Lines lines, Pixel colour, Picture& picture);

void paint_text(const TextGrid& text, Lines lines, Picture& picture);

}  // namespace scandeck
