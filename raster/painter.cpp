#include "raster/painter.h"

#include <algorithm>
#include <span>

#include "raster/layers.h"
#include "raster/quad.h"

namespace scandeck {

Painter::Painter() = default;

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
    const auto add = [&](unsigned band, bool wanted) {
      Bin& bin = bands_[band].*layer;
      bin.commands[bin.count] = static_cast<std::uint16_t>(i);
      bin.count += int{wanted};
    };
    const unsigned first = static_cast<unsigned>(command.visible.top) / kBandLines;
    const unsigned last = static_cast<unsigned>(command.visible.bottom - 1) / kBandLines;
    // Most commands touch one band or two, and which it is cannot be predicted.
    add(last, last != first);
    add(first, true);
    for (unsigned band = first + 1; band < last; ++band) add(band, true);
  }
}

// The lines are on time, and in one band.
void Painter::paint_lines(const Scene& scene, Lines lines, Picture& picture) {
  const Band& band = bands_[lines.top / kBandLines];
  const auto paint_bin = [&](const Bin& bin) {
    const auto pieces = pieces_.cut(scene, std::span(bin.commands.data(), bin.count), lines);
    paint_pieces(scene, pieces, cache_, picture);
  };
  const Holes holes = band.behind.count == 0 ? Holes::kShowBackdrop : Holes::kShowPicture;
  if (holes == Holes::kShowPicture) {
    fill(picture.line(lines.top), lines.count() * kScreenWidth, cache_.backdrop());
    paint_bin(band.behind);
  }
  paint_background(scene, lines, holes, cache_, picture);
  paint_bin(band.in_front);
  paint_text(scene.text, lines, picture);
}

}  // namespace scandeck
