#include "web/window/ui/renderer.h"

#include <GLES3/gl3.h>
#include <imgui_internal.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "web/window/ui/texture.h"

namespace scandeck {
namespace {

constexpr const char* kVertexShader = R"(#version 300 es
uniform vec2 size;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;
out vec2 at;
out vec4 tint;
void main() {
  at = uv;
  tint = colour;
  gl_Position = vec4((position / size * 2. - 1.) * vec2(1, -1), 0, 1);
})";

constexpr const char* kFragmentShader = R"(#version 300 es
precision highp float;
uniform sampler2D image;
in vec2 at;
in vec4 tint;
out vec4 pixel;
void main() { pixel = tint * texture(image, at); })";

void attach_shader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

void set_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(ImDrawVert),
                        reinterpret_cast<void*>(offset));
}

GLuint make_sampler(GLint filter) {
  GLuint sampler = 0;
  glGenSamplers(1, &sampler);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
  glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return sampler;
}

Area clip_of(const ImDrawCmd& command) {
  const ImVec4 clip = command.ClipRect;
  const float x = std::floor(clip.x), y = std::floor(clip.y);
  return {x, y, std::floor(clip.z) - x, std::floor(clip.w) - y};
}

// Calls `visit(corners, bounds)` with the indices of each triangle that the command's clip lets
// show.
template <class Visit>
void for_each_triangle(const ImDrawList& list, const ImDrawCmd& command, Visit visit) {
  const Area clip = clip_of(command);
  const ImDrawIdx* corners = list.IdxBuffer.Data + command.IdxOffset;
  for (const ImDrawIdx* end = corners + command.ElemCount; corners < end; corners += 3) {
    const ImDrawVert* vertices = list.VtxBuffer.Data;
    const ImVec2 a = vertices[corners[0]].pos, b = vertices[corners[1]].pos,
                 c = vertices[corners[2]].pos;
    const ImVec2 from = ImMin(a, ImMin(b, c)), size = ImMax(a, ImMax(b, c)) - from;
    const Area bounds = Area{from.x, from.y, size.x, size.y}.within(clip);
    if (!bounds.empty()) visit(corners, bounds);
  }
}

void add_shapes(const ImDrawList& list, const ImDrawCmd& command, Damage& damage) {
  const auto texture = reinterpret_cast<std::uintptr_t>(command.TextureId);
  for_each_triangle(list, command, [&](const ImDrawIdx* corners, Area bounds) {
    const auto [corner, size] = std::bit_cast<std::array<std::uint64_t, 2>>(bounds);
    std::uint64_t hash = mix_hash(mix_hash(texture, corner), size);
    for (int i = 0; i < 3; ++i) {
      const ImDrawVert& vertex = list.VtxBuffer.Data[corners[i]];
      hash = mix_hash(hash, std::bit_cast<std::uint64_t>(vertex.pos));
      hash = mix_hash(mix_hash(hash, std::bit_cast<std::uint64_t>(vertex.uv)), vertex.col);
    }
    damage.add(bounds, hash);
  });
}

}  // namespace

Renderer::Renderer(const std::string& canvas_selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.depth = attributes.antialias = false;
  attributes.preserveDrawingBuffer = true;
  context_ = emscripten_webgl_create_context(canvas_selector.c_str(), &attributes);
  if (!has_context()) return;
  make_current();
  samplers_ = {make_sampler(GL_NEAREST), make_sampler(GL_LINEAR)};

  const GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, kVertexShader);
  attach_shader(program, GL_FRAGMENT_SHADER, kFragmentShader);
  glLinkProgram(program);
  glUseProgram(program);
  size_uniform_ = glGetUniformLocation(program, "size");

  GLuint buffers[2];
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  set_attribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  set_attribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  set_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));

  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer::~Renderer() {
  if (has_context()) emscripten_webgl_destroy_context(context_);
}

void Renderer::render(const ImDrawData& data) {
  for (const ImDrawList* list : data.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) add_shapes(*list, command, damage_);
  }
  const std::vector<Area> damaged = damage_.end_frame();
  if (damaged.empty()) return;

  // All the lists as one pair of buffers, since each call into WebGL costs more than the copy.
  vertices_.clear();
  indices_.clear();
  batches_.clear();
  for (const ImDrawList* list : data.CmdLists) {
    vertices_.insert(vertices_.end(), list->VtxBuffer.begin(), list->VtxBuffer.end());
  }
  for (const Area area : damaged) collect(data, area);
  glBufferData(GL_ARRAY_BUFFER, vertices_.size() * sizeof(ImDrawVert), vertices_.data(),
               GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices_.size() * sizeof(ImDrawIdx), indices_.data(),
               GL_STREAM_DRAW);
  draw(damaged, data.DisplaySize);
}

// Adds batches of the triangles that touch the area, clipped to it.
void Renderer::collect(const ImDrawData& data, Area damaged) {
  ImDrawIdx first_vertex = 0;
  for (const ImDrawList* list : data.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const Area clip = clip_of(command).within(damaged);
      if (clip.empty()) continue;
      const std::size_t first = indices_.size();
      for_each_triangle(*list, command, [&](const ImDrawIdx* corners, Area bounds) {
        if (!bounds.touches(clip)) return;
        for (int i = 0; i < 3; ++i) indices_.push_back(first_vertex + corners[i]);
      });
      const std::size_t count = indices_.size() - first;
      if (count > 0) batches_.push_back({clip, command.TextureId, first, count});
    }
    first_vertex += list->VtxBuffer.size();
  }
}

void Renderer::draw(const std::vector<Area>& damaged, ImVec2 size) const {
  const auto clip_to = [&](Area area) {
    glScissor(area.x, size.y - area.bottom(), area.width, area.height);
  };
  glViewport(0, 0, size.x, size.y);
  glUniform2f(size_uniform_, size.x, size.y);
  for (const Area area : damaged) {
    clip_to(area);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  ImTextureID bound = nullptr;
  for (const Batch& batch : batches_) {
    if (batch.texture != bound) bind_texture(bound = batch.texture);
    clip_to(batch.clip);
    glDrawElements(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_INT,
                   reinterpret_cast<void*>(batch.first_index * sizeof(ImDrawIdx)));
  }
}

void Renderer::bind_texture(ImTextureID id) const {
  const auto [gl_name, filter] = Texture::binding_of(id);
  glBindTexture(GL_TEXTURE_2D, gl_name);
  glBindSampler(0, samplers_[static_cast<int>(filter)]);
}

}  // namespace scandeck
