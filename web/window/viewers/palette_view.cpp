#include <utility>

#include "sim/formats/palette.h"
#include "sim/inspect/wording.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

bool is_light(Rgb colour) {
  return 2 * (colour >> 16) + 5 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 8 * 135;
}

class PaletteView : public Viewer {
 public:
  explicit PaletteView(std::vector<Rgb> colours) : colours_(std::move(colours)) {}

  void draw(Area /*toolbar*/, Area body) override {
    const Area footer = body.cut_bottom(dp(30));
    const std::optional<int> index = draw_swatches(body);
    if (!index) return draw_readout(footer, counted(colours_.size(), "colour"));
    draw_readout(footer,
                 "index " + std::to_string(*index) + " · #" + hex_of(colours_[*index]) +
                     (*index == 0 ? " · transparent" : ""),
                 to_pixel(colours_[*index]));
  }

 private:
  // Returns the one under the pointer.
  std::optional<int> draw_swatches(Area body) const {
    const Pane pane("swatches", body, {.padding_dp = {12, 2}, .scroll = PaneStyle::Scroll::kDown});
    const int count = static_cast<int>(colours_.size());
    const int columns = count > 64 && body.width >= dp(520) ? 16 : 8;
    const float side = std::clamp(std::floor(next_row(0).width / columns), 1.F, dp(72));
    const Grid grid = next_grid(count, columns, side, side);
    std::optional<int> pointed;
    for (int i = grid.first; i < grid.end; ++i) {
      const Area cell = grid.cell(i);
      if (hit_area("swatch " + std::to_string(i), cell).hovered) pointed = i;
      Area swatch = cell.inset(dp(2), dp(2));
      fill(swatch, to_pixel(colours_[i]), dp(5));
      outline(swatch, with_alpha(kBrightText, pointed == i ? 255 : 24), dp(5));
      draw_text(swatch.cut_top(dp(20)).inset(dp(3), 0), std::to_string(i),
                {with_alpha(is_light(colours_[i]) ? kStageFill : kBrightText, 170), Face::kSmall});
    }
    return pointed;
  }

  std::vector<Rgb> colours_;
};

}  // namespace

std::unique_ptr<Viewer> view_palette(const ViewedFile& file) {
  std::vector<Diagnostic> errors;
  const PaletteFile palette = read_palette(file.name, file.bytes, errors);
  if (palette.entries.empty() && !errors.empty()) return view_nothing(errors.front().message);
  return std::make_unique<PaletteView>(palette.colours());
}

}  // namespace scandeck
