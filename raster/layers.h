// The parts of a picture. Each paints only the lines given, over what is there.
#pragma once

#include <span>

#include "blitter/scene.h"
#include "raster/art_cache.h"
#include "raster/picture.h"
#include "raster/pieces.h"

namespace scandeck {

// What shows through the background's holes: the backdrop colour, or what is already painted.
enum class Holes : bool { kShowBackdrop, kShowPicture };

void paint_background(const Scene& scene, Lines lines, Holes holes, ArtCache& cache,
                      Picture& picture);

// Goes from the last piece to the first.
void paint_pieces(const Scene& scene, std::span<const Piece> pieces, ArtCache& cache,
                  Picture& picture);

// `lines` lie within the glyph's visible box.
void paint_glyph(const DrawCommand& glyph, Lines lines, Pixel colour, Picture& picture);

void paint_text(const TextGrid& text, Lines lines, Picture& picture);

}  // namespace scandeck
