#include <algorithm>

#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

constexpr FileKind kKinds[] = {
    {".lua", Icon::kCode, kBlue, nullptr},          {".png", Icon::kImage, kGreen, view_png},
    {".pal", Icon::kPalette, kAmber, view_palette}, {".atlas", Icon::kSprites, kViolet, view_atlas},
    {".map", Icon::kMap, kAccent, view_map},        {".wav", Icon::kNote, kRed, nullptr},
    {".mod", Icon::kNote, kRed, nullptr},           {"", Icon::kFile, kDimText, nullptr},
};

}  // namespace

const FileKind& kind_of_file(std::string_view name) {
  return *std::ranges::find_if(
      kKinds, [&](const FileKind& kind) { return name.ends_with(kind.extension); });
}

}  // namespace scandeck
