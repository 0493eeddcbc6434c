// Draws ImGui's lists with WebGL 2. ImGui's own back end saves and restores the whole GL state and
// makes a vertex array on every frame, and its texture coordinates are of medium precision, which
// gives uneven pixels on a phone.
//
// Only what differs from the last frame is drawn again, since without a GPU every pixel is slow.
// The canvas is transparent where nothing is drawn, and the page's live pictures show through.
#pragma once

#include <emscripten/html5_webgl.h>
#include <imgui.h>

#include <array>
#include <string>
#include <vector>

#include "web/window/logic/damage.h"

namespace scandeck {

class Renderer {
 public:
  explicit Renderer(const std::string& canvas_selector);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  bool has_context() const { return context_ > 0; }  // false if the browser has no WebGL 2
  void make_current() const { emscripten_webgl_make_context_current(context_); }
  void resize(int width_px, int height_px) { damage_.reset(width_px, height_px); }
  void render(const ImDrawData& data);

 private:
  // One draw call, from `indices_`.
  struct Batch {
    Area clip;
    ImTextureID texture;
    std::size_t first_index, index_count;
  };

  void collect(const ImDrawData& data, Area damaged);
  void draw(const std::vector<Area>& damaged, ImVec2 size) const;
  void bind_texture(ImTextureID id) const;

  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_ = 0;
  int size_uniform_ = 0;
  std::array<unsigned, 2> samplers_{};  // by Texture::Filter
  Damage damage_;
  // Kept between frames for their capacity.
  std::vector<ImDrawVert> vertices_;
  std::vector<ImDrawIdx> indices_;
  std::vector<Batch> batches_;
};

}  // namespace scandeck
