#include "web/window/ui/theme.h"

#include <imgui_internal.h>

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "web/window/ui/texture.h"

namespace scandeck {
namespace {

// The font's line is 2.2 letters wide, so these give letters of 7, 8 and 10 dp.
constexpr std::array kFaceHeights = {15.F, 17.F, 22.F};
// All that cmake/bundle-page.mjs may have kept.
constexpr ImWchar kGlyphRanges[] = {0x20, 0x45F, 0x2010, 0x2265, 0};

float pixels_per_dp = 1;
std::array<ImFont*, kFaceHeights.size()> fonts{};

void build_fonts(const std::string& font_file) {
  static Texture texture;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.EllipsisChar = u'…';
  config.RasterizerMultiply =
      pixels_per_dp < 1.5F ? 1.15F : 1;  // thin strokes fade on a dark ground
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    fonts[i] = atlas.AddFontFromMemoryTTF(const_cast<char*>(font_file.data()),
                                          static_cast<int>(font_file.size()), dp(kFaceHeights[i]),
                                          &config, kGlyphRanges);
  }
  ImGui::GetIO().FontDefault = font_of(Face::kBody);

  // Not atlas.Build(), which would link ImGui's own font.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
  std::vector<Pixel> pixels(static_cast<std::size_t>(atlas.TexWidth) * atlas.TexHeight);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    pixels[i] = with_alpha(IM_COL32_WHITE, atlas.TexPixelsAlpha8[i]);
  }
  texture.upload(atlas.TexWidth, atlas.TexHeight, pixels.data());
  atlas.SetTexID(texture.id(Texture::Filter::kSmooth));
  atlas.ClearTexData();
}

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
  for (const auto& [place, colour] : colours) {
    style.Colors[place] = ImGui::ColorConvertU32ToFloat4(colour);
  }
}

}  // namespace

void apply_theme(const std::string& font_file, float pixel_ratio) {
  pixels_per_dp = pixel_ratio;
  build_fonts(font_file);
  set_style();
}

float dp(float size) {
  const float pixels = std::round(size * pixels_per_dp);
  return size > 0 && pixels < 1 ? 1 : pixels;
}

ImFont* font_of(Face face) { return fonts[static_cast<int>(face)]; }

}  // namespace scandeck
