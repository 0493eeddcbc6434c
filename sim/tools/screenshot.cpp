#include "sim/tools/screenshot.h"

#include <vector>

#include "sim/assets/sha256.h"
#include "sim/formats/png.h"

namespace scandeck {
namespace {

constexpr int kChannels = 3;

std::vector<std::uint8_t> rgb_bytes(const Picture& picture) {
  std::vector<std::uint8_t> rgb(picture.pixels.size() * kChannels);
  std::uint8_t* out = rgb.data();
  for (const Pixel pixel : picture.pixels) {
    for (int channel = 0; channel < kChannels; ++channel) *out++ = pixel >> (8 * channel) & 0xFF;
  }
  return rgb;
}

// Each pixel is the mean of a square of the picture's.
std::vector<std::uint8_t> reduced_rgb_bytes(const Picture& picture, int reduction) {
  const int width = kScreenWidth / reduction;
  const int height = kScreenHeight / reduction;
  std::vector<int> sums(static_cast<std::size_t>(width) * height * kChannels);
  for (int y = 0; y < height * reduction; ++y) {
    for (int x = 0; x < width * reduction; ++x) {
      int* sum = &sums[(y / reduction * width + x / reduction) * kChannels];
      for (int channel = 0; channel < kChannels; ++channel) {
        sum[channel] += picture.line(y)[x] >> (8 * channel) & 0xFF;
      }
    }
  }
  for (int& sum : sums) sum /= reduction * reduction;
  return {sums.begin(), sums.end()};
}

}  // namespace

std::unique_ptr<Picture> paint_once(const Console& console) {
  auto picture = std::make_unique<Picture>();
  std::make_unique<Painter>()->paint(console.scene(), console.costs(), *picture);
  return picture;
}

std::string picture_hash(const Picture& picture) {
  const std::vector<std::uint8_t> rgb = rgb_bytes(picture);
  return to_hex(sha256({reinterpret_cast<const char*>(rgb.data()), rgb.size()}));
}

std::string picture_png(const Picture& picture, int reduction) {
  return encode_rgb_png(
      kScreenWidth / reduction, kScreenHeight / reduction,
      reduction == 1 ? rgb_bytes(picture) : reduced_rgb_bytes(picture, reduction));
}

}  // namespace scandeck
