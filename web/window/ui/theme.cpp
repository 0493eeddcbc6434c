#include "web/window/ui/theme.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "web/window/logic/layout.h"
#include "web/window/ui/ui.h"

namespace scandeck {
namespace {

// By Face. A line is 2.2 times as high as a character is wide, so these are 7, 8 and 10 dp wide.
constexpr std::array kFaceHeightsDp = {15.F, 17.F, 22.F};
// A superset of the glyphs that cmake/bundle-page.mjs keeps.
constexpr ImWchar kGlyphRanges[] = {0x20, 0x45F, 0x2010, 0x2265, 0};

void set_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {dp(10), dp(8)};
  style.FramePadding = {dp(8), dp(4)};
  style.ItemSpacing = {dp(8), dp(6)};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.PopupBorderSize = dp(1);
  style.PopupRounding = dp(5);
  style.ScrollbarSize = dp(10);
  style.ScrollbarRounding = dp(5);
  style.GrabMinSize = dp(28);

  const std::pair<ImGuiCol, ImU32> colours[] = {
      {ImGuiCol_PopupBg, kRaisedFill},
      {ImGuiCol_Border, kBorder},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, to_pixel(0x2F384B)},
      {ImGuiCol_ScrollbarGrabHovered, kFaintText},
      {ImGuiCol_ScrollbarGrabActive, kDimText},
  };
  for (const auto& [index, colour] : colours) {
    style.Colors[index] = ImGui::ColorConvertU32ToFloat4(colour);
  }
}

}  // namespace

void Theme::apply(float pixel_ratio) {
  if (std::exchange(pixel_ratio_, pixel_ratio) == pixel_ratio) return;
  build_fonts();
  set_style();
}

void Theme::build_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.EllipsisChar = u'…';
  // Thin strokes fade on a dark background.
  config.RasterizerMultiply = pixel_ratio_ < 1.5F ? 1.15F : 1;
  for (const float height_dp : kFaceHeightsDp) {
    atlas.AddFontFromMemoryTTF(const_cast<char*>(font_file_.data()),
                               static_cast<int>(font_file_.size()), dp(height_dp), &config,
                               kGlyphRanges);
  }
  ImGui::GetIO().FontDefault = font_of(Face::kBody);

  // Not atlas.Build(), which would link ImGui's own font.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
  std::vector<Pixel> pixels(static_cast<std::size_t>(atlas.TexWidth) * atlas.TexHeight);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    pixels[i] = with_alpha(IM_COL32_WHITE, atlas.TexPixelsAlpha8[i]);
  }
  font_atlas_.upload(atlas.TexWidth, atlas.TexHeight, pixels.data());
  atlas.SetTexID(font_atlas_.id(Texture::Filter::kSmooth));
  atlas.ClearTexData();
}

float dp(float size) {
  const float pixels = std::round(size * Ui::current().theme().pixel_ratio());
  return size > 0 && pixels < 1 ? 1 : pixels;
}

float control_dp(float size) {
  const Ui& ui = Ui::current();
  return std::max(dp(size),
                  ui.coarse_pointer() ? std::ceil(kFingerDp * ui.theme().pixel_ratio()) : 0);
}

ImFont* font_of(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

}  // namespace scandeck
