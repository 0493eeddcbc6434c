#include <utility>

#include "sim/formats/palette.h"
#include "sim/formats/text.h"
#include "sim/inspect/wording.h"
#include "web/window/viewers/zoom_view.h"

namespace scandeck {
namespace {

class PngView : public ZoomView {
 public:
  PngView(Png png, FilePlace& place)
      : ZoomView(png.width_px, png.height_px, place), png_(std::move(png)) {}

  void draw(Area toolbar, Area body) override {
    if (!png_.indexed()) flag(body);
    ZoomView::draw(toolbar, body);
  }

 private:
  void flag(Area& body) const {
    const std::string text = "Not indexed: this PNG is " + std::string(name_of(png_.colour_type)) +
                             ". The console reads indexed PNGs only; scandeck import converts one.";
    const float width = body.width - dp(54);
    Area banner = body.cut_top(wrapped_height(text, width, Face::kSmall) + dp(16));
    fill(banner, with_alpha(kAmber, 28));
    draw_icon(banner.cut_left(dp(42)), Icon::kWarning, kAmber);
    draw_wrapped({banner.x, banner.y + dp(9), width, 0}, text, {kAmber, Face::kSmall});
  }

  Pixel pixel_at(int x, int y) const override {
    return pixel_of(png_.colour_at(y * png_.width_px + x));
  }

  std::string describe() const override {
    const std::string text =
        size_text(png_.width_px, png_.height_px) + " · " + std::string(name_of(png_.colour_type));
    return png_.indexed() ? text + " · " + counted(png_.palette.size(), "colour") : text;
  }

  std::string describe_at(int x, int y) const override {
    const std::size_t pixel = y * png_.width_px + x;
    const std::string index =
        png_.indexed() ? "index " + std::to_string(png_.pixels[pixel]) + " · " : "";
    return index + "#" + hex_of(png_.colour_at(pixel).rgb()) + " · x " + std::to_string(x) +
           ", y " + std::to_string(y);
  }

  Png png_;
};

}  // namespace

std::unique_ptr<Viewer> view_png(const ViewedFile& file) {
  Png png = read_png(file.bytes);
  if (png.pixels.empty()) return view_nothing(png.error);
  return std::make_unique<PngView>(std::move(png), file.place);
}

}  // namespace scandeck
