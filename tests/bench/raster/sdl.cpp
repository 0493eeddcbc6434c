#include "tests/bench/raster/renderers.h"

#ifdef SCANDECK_HAS_SDL2

#include <SDL.h>

#include <algorithm>

#include "tests/bench/raster/blits.h"

namespace scandeck {
namespace {

enum class Setup {
  kRle,          // 32-bit colour-keyed RLE surfaces, coloured again when their palette changes
  kRleOrCopied,  // the same, but opaque images are plain copies, and fills avoid SDL_FillRect
  kIndexed,      // 8-bit surfaces, which a palette change costs least
};

using Surface =
    std::unique_ptr<SDL_Surface, decltype([](SDL_Surface* it) { SDL_FreeSurface(it); })>;

Surface wrap(void* pixels, int width, int height, int pitch, Uint32 format) {
  return Surface(SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 0, pitch, format));
}

class Sdl {
 public:
  Sdl(const Workload& workload, Setup setup, Picture& picture)
      : setup_(setup),
        picture_(picture),
        // With no alpha channel, SDL copies the fourth byte, and counts it in the colour key.
        screen_(
            wrap(picture.pixels.data(), kScreenWidth, kScreenHeight, kScreenWidth * 4,
                 setup == Setup::kIndexed ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_XBGR8888)) {
    for (const auto& frame : workload.frames) {
      frames_.push_back(maker_.make(frame->scene, workload.budget_cycles));
    }
    sources_.resize(maker_.stencil_count());
  }

  void draw(int frame) {
    for (const Blit& blit : frames_[frame].blits) {
      const Box box = blit.visible;
      SDL_Rect to{box.left, box.top, box.right - box.left, box.bottom - box.top};
      if (blit.stencil == nullptr) {
        fill(to, (*blit.palette)[1]);
        continue;
      }
      Source& source = sources_[blit.stencil->number];
      if (source.palette != blit.palette) colour(source, *blit.stencil, *blit.palette);
      const SDL_Rect from{box.left - blit.x, box.top - blit.y, to.w, to.h};
      SDL_BlitSurface(source.surface.get(), &from, screen_.get(), &to);
    }
    for (const int y : frames_[frame].late_lines) {
      std::copy_n(picture_.line(y - 1), kScreenWidth, picture_.line(y));
    }
  }

 private:
  struct Source {
    const Palette* palette = nullptr;
    std::vector<Pixel> pixels;
    Surface surface;
  };

  void fill(SDL_Rect area, Pixel pixel) {
    if (setup_ != Setup::kRleOrCopied) {
      SDL_FillRect(screen_.get(), &area, pixel);
      return;
    }
    for (int y = area.y; y < area.y + area.h; ++y) {
      SDL_memset4(picture_.line(y) + area.x, pixel, area.w);
    }
  }

  void colour(Source& source, const Stencil& stencil, const Palette& palette) {
    source.palette = &palette;
    if (setup_ == Setup::kIndexed) return set_palette(source, stencil, palette);
    // Rows that are not 16-byte aligned keep SDL from stores that bypass the processor's cache.
    const int pitch = stencil.width + 1;
    source.pixels.resize(pitch * stencil.height);
    const std::uint8_t* index = stencil.indices.data();
    for (int y = 0; y < stencil.height; ++y, index += stencil.width) {
      std::transform(index, index + stencil.width, &source.pixels[y * pitch],
                     [&palette](std::uint8_t at) { return palette[at]; });
    }
    const bool copied = stencil.opaque && setup_ == Setup::kRleOrCopied;
    if (copied && source.surface) return;
    source.surface = wrap(source.pixels.data(), stencil.width, stencil.height, pitch * 4,
                          SDL_PIXELFORMAT_XBGR8888);
    if (copied) return;
    SDL_SetColorKey(source.surface.get(), SDL_TRUE, 0);
    SDL_SetSurfaceRLE(source.surface.get(), 1);
  }

  static void set_palette(Source& source, const Stencil& stencil, const Palette& palette) {
    if (!source.surface) {
      source.surface = wrap(const_cast<std::uint8_t*>(stencil.indices.data()), stencil.width,
                            stencil.height, stencil.width, SDL_PIXELFORMAT_INDEX8);
      SDL_SetColorKey(source.surface.get(), stencil.opaque ? SDL_FALSE : SDL_TRUE, 0);
    }
    SDL_SetPaletteColors(source.surface->format->palette,
                         reinterpret_cast<const SDL_Color*>(palette.data()), 0, palette.size());
  }

  Setup setup_;
  Picture& picture_;
  Surface screen_;
  BlitMaker maker_;
  std::vector<BlitFrame> frames_;
  std::vector<Source> sources_;
};

}  // namespace

std::vector<Renderer> sdl_renderers(const Workload& workload, Picture& picture) {
  std::vector<Renderer> renderers;
  for (const Setup setup : {Setup::kRle, Setup::kRleOrCopied, Setup::kIndexed}) {
    renderers.emplace_back(
        [sdl = std::make_shared<Sdl>(workload, setup, picture)](int frame) { sdl->draw(frame); });
  }
  return renderers;
}

}  // namespace scandeck

#else

std::vector<scandeck::Renderer> scandeck::sdl_renderers(const Workload&, Picture&) { return {}; }

#endif
