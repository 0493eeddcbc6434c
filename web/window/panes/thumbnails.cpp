#include "web/window/panes/thumbnails.h"

#include <algorithm>
#include <vector>

#include "sim/formats/png.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

constexpr std::size_t kMaxCached = 200;
// So that scrolling past thousands of games does not queue them all.
constexpr int kMaxDownloads = 6;

// A file that could not be read leaves the texture as it is.
void upload_png(const Png& png, Texture& texture) {
  if (png.pixels.empty()) return;
  std::vector<Pixel> pixels(png.width_px * png.height_px);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = pixel_of(png.colour_at(i));
  texture.upload(png.width_px, png.height_px, pixels.data());
}

}  // namespace

void Thumbnails::download(const std::string& hash) {
  ++downloads_;
  site_.download(hash, [this, hash](const std::optional<std::string>& bytes) {
    --downloads_;
    if (bytes) upload_png(read_png(*bytes), cache_[hash].texture);
    while (cache_.size() > kMaxCached) {
      cache_.erase(std::ranges::min_element(
          cache_, {}, [](auto& item) { return item.second.last_shown_frame; }));
    }
  });
}

const Texture* Thumbnails::get(const std::string& hash) {
  if (hash.empty()) return nullptr;
  if (!cache_.contains(hash)) {
    if (downloads_ == kMaxDownloads) return nullptr;
    download(hash);
  }
  Thumbnail& found = cache_[hash];
  found.last_shown_frame = ImGui::GetFrameCount();
  return found.texture.empty() ? nullptr : &found.texture;
}

}  // namespace scandeck
