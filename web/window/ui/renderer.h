// Draws ImGui's lists with WebGL 2. ImGui's own back end saves and restores the whole GL state and
// makes a vertex array on every frame, and its texture coordinates are of medium precision, which
// gives uneven pixels on a phone.
#pragma once

#include <emscripten/html5_webgl.h>
#include <imgui.h>

#include <array>
#include <string>
#include <vector>

namespace scandeck {

class Renderer {
 public:
  explicit Renderer(const std::string& canvas_selector);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  bool has_context() const { return context_ > 0; }  // false if the browser has no WebGL 2
  void make_current() const { emscripten_webgl_make_context_current(context_); }
  void render(const ImDrawData& data, ImU32 background);

 private:
  void upload_geometry(const ImDrawData& data);
  void bind_texture(ImTextureID id) const;

  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_ = 0;
  int size_uniform_ = 0;
  std::array<unsigned, 2> samplers_{};  // by Texture::Filter
  // Kept between frames for their capacity.
  std::vector<ImDrawVert> vertices_;
  std::vector<ImDrawIdx> indices_;
};

}  // namespace scandeck
