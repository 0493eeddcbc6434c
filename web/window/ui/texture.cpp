#include "web/window/ui/texture.h"

#include <GLES3/gl3.h>

namespace scandeck {
namespace {

GLuint make_sampler(GLint filter) {
  GLuint sampler = 0;
  glGenSamplers(1, &sampler);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
  glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return sampler;
}

}  // namespace

Texture::~Texture() {
  if (!empty()) glDeleteTextures(1, &name_);
}

void Texture::upload(int width_px, int height_px, const Pixel* pixels) {
  if (empty()) glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  if (width_px == width_px_ && height_px == height_px_) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width_px, height_px, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return;
  }
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_px, height_px, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels);
  width_px_ = width_px;
  height_px_ = height_px;
}

// An id is the texture's name, above a bit for the filter.
ImTextureID Texture::id(Filter filter) const {
  return reinterpret_cast<ImTextureID>(std::uintptr_t{name_} << 1 |
                                       static_cast<std::uintptr_t>(filter));
}

void Texture::bind(ImTextureID id) {
  static const GLuint samplers[] = {make_sampler(GL_NEAREST), make_sampler(GL_LINEAR)};
  const auto bits = reinterpret_cast<std::uintptr_t>(id);
  glBindTexture(GL_TEXTURE_2D, bits >> 1);
  glBindSampler(0, samplers[bits & 1]);
}

}  // namespace scandeck
