#pragma once

#include <imgui.h>

#include <cstdint>

#include "raster/picture.h"

namespace scandeck {

// Pixels on the GPU, for ImGui to draw. Keep it alive until the frame that shows it is drawn.
class Texture {
 public:
  enum class Filter : std::uint8_t { kSharp, kSmooth };
  struct Binding {
    unsigned gl_name;
    Filter filter;
  };

  Texture() = default;
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  // Row by row, with alpha.
  void upload(int width_px, int height_px, const Pixel* pixels);

  bool empty() const { return name_ == 0; }
  int width() const { return width_px_; }
  int height() const { return height_px_; }
  ImTextureID id(Filter filter = Filter::kSharp) const;

  static Binding binding_of(ImTextureID id);

 private:
  unsigned name_ = 0;
  int width_px_ = 0, height_px_ = 0;
};

}  // namespace scandeck
