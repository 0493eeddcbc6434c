#include "web/window/ui/texture.h"

#include <GLES3/gl3.h>

namespace scandeck {

Texture::~Texture() {
  if (!empty()) glDeleteTextures(1, &name_);
}

void Texture::upload(int width_px, int height_px, const Pixel* pixels) {
  // Emscripten never reuses a name, so new pixels get a new id, by which the renderer sees a
  // change.
  if (!empty()) glDeleteTextures(1, &name_);
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_px, height_px, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels);
  width_px_ = width_px;
  height_px_ = height_px;
}

// An id is the texture's GL name, shifted left of one bit for the filter.
ImTextureID Texture::id(Filter filter) const {
  return reinterpret_cast<ImTextureID>(std::uintptr_t{name_} << 1 |
                                       static_cast<std::uintptr_t>(filter));
}

Texture::Binding Texture::binding_of(ImTextureID id) {
  const auto bits = reinterpret_cast<std::uintptr_t>(id);
  return {static_cast<unsigned>(bits >> 1), static_cast<Filter>(bits & 1)};
}

}  // namespace scandeck
