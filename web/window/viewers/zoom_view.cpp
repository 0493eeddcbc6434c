#include "web/window/viewers/zoom_view.h"

#include <utility>
#include <vector>

#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

Zoom& zoom_in(FilePlace& place, int width_px, int height_px) {
  if (place.zoom && place.zoom->has_size(width_px, height_px)) return *place.zoom;
  return place.zoom.emplace(width_px, height_px);
}

}  // namespace

ZoomView::ZoomView(int width_px, int height_px, FilePlace& place)
    : width_px_(width_px), height_px_(height_px), zoom_(zoom_in(place, width_px, height_px)) {}

void ZoomView::draw(Area toolbar, Area body) {
  const ImGuiIO& io = ImGui::GetIO();
  const Area footer = body.cut_bottom(dp(30));
  zoom_.set_view(body.inset(dp(12), dp(12)), dp(8));
  draw_zoom_buttons(toolbar, body);

  fill(body, kStageFill);
  const Interaction pointer = hit_area("preview", body);
  if (pointer.held) zoom_.pan(io.MouseDelta.x, io.MouseDelta.y);
  if (pointer.hovered) {
    wheel_ += io.MouseWheel;
    const int steps = static_cast<int>(wheel_);
    wheel_ -= steps;
    if (steps != 0) zoom_.step(steps, io.MousePos.x, io.MousePos.y);
  }

  ImGui::PushClipRect(top_left(body), bottom_right(body), true);
  draw_visible_part(body);
  const Area image = zoom_.image();
  const float scale = zoom_.scale();
  const bool pointed = pointer.hovered && image.contains(io.MousePos.x, io.MousePos.y);
  int x = 0, y = 0;
  if (pointed) {
    x = std::min(width_px_ - 1, static_cast<int>((io.MousePos.x - image.x) / scale));
    y = std::min(height_px_ - 1, static_cast<int>((io.MousePos.y - image.y) / scale));
    const int size = cell_size_px();
    const Area cell = {image.x + (x - x % size) * scale, image.y + (y - y % size) * scale,
                       size * scale, size * scale};
    if (cell.width >= dp(4)) outline(cell.inset(-dp(1), -dp(1)), kBrightText);
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  const std::string readout = draw_over(image, scale, pointer.hovered);
  ImGui::PopClipRect();
  if (!readout.empty()) return draw_readout(footer, readout);
  draw_readout(footer, pointed ? describe_at(x, y) : describe(),
               pointed ? std::optional(pixel_at(x, y)) : std::nullopt);
}

void ZoomView::draw_zoom_buttons(Area toolbar, Area view) {
  const auto zoom_button = [&](const char* name, Icon icon, int steps) {
    if (icon_button(name, toolbar.cut_right(control_dp(30)), icon)) {
      zoom_.step(steps, centre_of(view).x, centre_of(view).y);
    }
  };
  if (icon_button("Fit", toolbar.cut_right(control_dp(30)), Icon::kFullScreen)) zoom_.fit();
  zoom_button("Zoom in", Icon::kPlus, 1);
  const float scale = zoom_.scale();
  draw_text(toolbar.cut_right(dp(40)),
            scale < 1 ? "1/" + std::to_string(static_cast<int>(1 / scale))
                      : "×" + std::to_string(static_cast<int>(scale)),
            {kDimText, Face::kSmall, Align::kCentre});
  zoom_button("Zoom out", Icon::kMinus, -1);
}

void ZoomView::draw_visible_part(Area view) {
  const Area image = zoom_.image(), seen = visible_part(image);
  if (seen.empty() || view.empty()) return;
  probe_control("image", image);
  draw_checkerboard(seen);

  // A texel is one pixel of the image or, zoomed out, the first of `stride`.
  const int stride = std::max(1, static_cast<int>(1 / zoom_.scale()));
  const float texel = zoom_.scale() * stride;
  const int left = static_cast<int>((seen.x - image.x) / texel);
  const int top = static_cast<int>((seen.y - image.y) / texel);
  const int columns = static_cast<int>(std::ceil((seen.right() - image.x) / texel)) - left;
  const int rows = static_cast<int>(std::ceil((seen.bottom() - image.y) / texel)) - top;
  const std::array wanted = {stride, left, top, columns, rows};
  if (std::exchange(painted_, wanted) != wanted) {
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(columns) * rows);
    for (int row = top; row < top + rows; ++row) {
      for (int column = left; column < left + columns; ++column) {
        pixels.push_back(pixel_at(std::min(column * stride, width_px_ - 1),
                                  std::min(row * stride, height_px_ - 1)));
      }
    }
    texture_.upload(columns, rows, pixels.data());
  }
  draw_image({image.x + left * texel, image.y + top * texel, columns * texel, rows * texel},
             texture_);
}

}  // namespace scandeck
