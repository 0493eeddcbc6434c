#include "raster/painter.h"

#include <algorithm>
#include <span>

#include "raster/layers.h"
#include "raster/quad.h"

namespace scandeck {
namespace {

void paint_background(const Background& background, Lines lines, Holes holes, ArtCache& cache,
                      Picture& picture) {
  static constexpr BackgroundSplit kNoMap;
  const auto splits = background.splits();
  auto next = std::ranges::upper_bound(splits, lines.top, {}, &BackgroundSplit::first_line);
  for (int y = lines.top;; ++next) {
    const int end = next == splits.end() ? lines.bottom : std::min(next->first_line, lines.bottom);
    paint_split(next == splits.begin() ? kNoMap : next[-1], {y, end}, holes, cache, picture);
    if (end == lines.bottom) return;
    y = end;
  }
}

}  // namespace

void Painter::paint(const Scene& scene, const LineCosts& costs, Picture& picture) {
  cache_.begin_frame(scene);
  sort_into_bands(scene.list);
  for (int y = 0; y < kScreenHeight;) {
    int end = y + 1;
    if (!costs.late(y)) {
      while (end < kScreenHeight && end % kBandLines != 0 && !costs.late(end)) ++end;
      paint_lines(scene, {y, end}, picture);
    } else if (y == 0) {
      fill(picture.line(y), kScreenWidth, cache_.backdrop());
    } else {
      std::copy_n(picture.line(y - 1), kScreenWidth, picture.line(y));
    }
    y = end;
  }
}

void Painter::sort_into_bands(const DisplayList& list) {
  for (Band& band : bands_) band.behind.count = band.in_front.count = 0;
  const auto commands = list.commands();
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const DrawCommand& command = commands[i];
    if (!command.drawn()) continue;
    const auto layer = (command.flags & kBehind) != 0 ? &Band::behind : &Band::in_front;
    const int last = (command.visible.bottom - 1) / kBandLines;
    for (int band = command.visible.top / kBandLines; band <= last; ++band) {
      Bin& bin = bands_[band].*layer;
      bin.commands[bin.count++] = static_cast<std::uint16_t>(i);
    }
  }
}

// The lines are on time, and in one band.
void Painter::paint_lines(const Scene& scene, Lines lines, Picture& picture) {
  const Band& band = bands_[lines.top / kBandLines];
  const Holes holes = band.behind.count == 0 ? Holes::kShowBackdrop : Holes::kShowPicture;
  if (holes == Holes::kShowPicture) {
    fill(picture.line(lines.top), lines.count() * kScreenWidth, cache_.backdrop());
    paint_commands(scene, band.behind, lines, picture);
  }
  paint_background(scene.background, lines, holes, cache_, picture);
  paint_commands(scene, band.in_front, lines, picture);
  paint_text(scene.text, lines, picture);
}

void Painter::paint_commands(const Scene& scene, const Bin& bin, Lines lines, Picture& picture) {
  const auto commands = scene.list.commands();
  for (const int i : std::span(bin.commands.data(), bin.count)) {
    const DrawCommand& command = commands[i];
    const Box box = command.visible;
    const Lines part{std::max<int>(lines.top, box.top), std::min<int>(lines.bottom, box.bottom)};
    if (part.count() <= 0) continue;
    if (command.kind == DrawCommand::Kind::kSprite) {
      paint_sprite(scene.rom->images[command.image], command, part, cache_, picture);
    } else if (command.kind == DrawCommand::Kind::kGlyph) {
      paint_glyph(command, part, cache_.pixel(command.colour), picture);
    } else {
      const Pixel colour = cache_.pixel(command.colour);
      for (int y = part.top; y < part.bottom; ++y) {
        fill(picture.line(y) + box.left, box.right - box.left, colour);
      }
    }
  }
}

}  // namespace scandeck
