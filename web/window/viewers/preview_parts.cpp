// What several previews share.
#include <utility>

#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

class NoPreview : public Viewer {
 public:
  explicit NoPreview(std::string cause) : cause_(std::move(cause)) {}

  void draw(Area /*toolbar*/, Area body) override { draw_notice(body, Icon::kError, kRed, cause_); }

 private:
  std::string cause_;
};

}  // namespace

std::unique_ptr<Viewer> view_nothing(std::string cause) {
  return std::make_unique<NoPreview>(std::move(cause));
}

std::unique_ptr<Viewer> view_first_error(const ViewedFile& file, std::string otherwise) {
  for (const Diagnostic& error : file.game.errors) {
    if (error.file == file.name) return view_nothing(error.message);
  }
  return view_nothing(std::move(otherwise));
}

void draw_checkerboard(Area area) {
  constexpr ImU32 kLighter = to_pixel(0x232938);
  const float side = dp(10);
  fill(area, to_pixel(0x181D28));
  for (int row = 0; !area.empty(); ++row) {
    Area strip = area.cut_top(side);
    for (strip.cut_left(row % 2 * side); !strip.empty(); strip.cut_left(side)) {
      fill(strip.cut_left(side), kLighter);
    }
  }
}

void draw_readout(Area row, std::string_view text, std::optional<Pixel> colour) {
  row = row.inset(dp(14), 0);
  if (colour) {
    const Area swatch = row.cut_left(dp(14)).centred(dp(14), dp(14));
    fill(swatch, *colour, dp(3));
    outline(swatch, with_alpha(kBrightText, 70), dp(3));
    row.cut_left(dp(8));
  }
  draw_text(row, text, {colour ? kBrightText : kDimText, Face::kSmall});
}

Pixel pixel_of(Rgba colour) { return with_alpha(to_pixel(colour.rgb()), colour.alpha); }

}  // namespace scandeck
