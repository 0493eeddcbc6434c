#include "web/window/panes/thumbnails.h"

#include <algorithm>
#include <map>
#include <vector>

#include "sim/assets/png.h"
#include "web/window/page.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

constexpr std::size_t kMaxKept = 200;
// So that scrolling past thousands of games does not queue them all.
constexpr int kMaxDownloads = 6;

struct Thumbnail {
  Texture texture;
  int shown_on_frame = 0;
};

std::map<std::string, Thumbnail> kept;
int downloads = 0;

// A file that could not be read leaves the texture as it is.
void upload_png(const Png& png, Texture& texture) {
  if (png.pixels.empty()) return;
  std::vector<Pixel> pixels(png.width_px * png.height_px);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = pixel_of(png.colour_at(i));
  texture.upload(png.width_px, png.height_px, pixels.data());
}

void fetch(const std::string& hash) {
  ++downloads;
  download(hash, [hash](const std::optional<std::string>& bytes) {
    --downloads;
    if (bytes) upload_png(decode_png(*bytes), kept[hash].texture);
    while (kept.size() > kMaxKept) {
      kept.erase(std::ranges::min_element(kept, {},
                                          [](auto& item) { return item.second.shown_on_frame; }));
    }
  });
}

}  // namespace

const Texture* thumbnail(const std::string& hash) {
  if (hash.empty()) return nullptr;
  if (!kept.contains(hash)) {
    if (downloads == kMaxDownloads) return nullptr;
    fetch(hash);
  }
  Thumbnail& found = kept[hash];
  found.shown_on_frame = ImGui::GetFrameCount();
  return found.texture.empty() ? nullptr : &found.texture;
}

}  // namespace scandeck
