#include "web/window/ui/renderer.h"

#include <GLES3/gl3.h>

#include <cstddef>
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

}  // namespace

Renderer::Renderer(const std::string& canvas_selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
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

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer::~Renderer() {
  if (has_context()) emscripten_webgl_destroy_context(context_);
}

void Renderer::render(const ImDrawData& data, ImU32 background) {
  const ImVec2 size = data.DisplaySize;
  const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(background);
  glViewport(0, 0, size.x, size.y);
  glUniform2f(size_uniform_, size.x, size.y);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(clear.x, clear.y, clear.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  upload_geometry(data);

  ImTextureID bound = nullptr;
  std::array<float, 4> scissor{};
  std::size_t first_index = 0;
  for (const ImDrawList* list : data.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4 clip = command.ClipRect;
      if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
      if (command.TextureId != bound) bind_texture(bound = command.TextureId);
      const std::array wanted = {clip.x, size.y - clip.w, clip.z - clip.x, clip.w - clip.y};
      if (std::exchange(scissor, wanted) != wanted) {
        glScissor(wanted[0], wanted[1], wanted[2], wanted[3]);
      }
      glDrawElements(
          GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_INT,
          reinterpret_cast<void*>((first_index + command.IdxOffset) * sizeof(ImDrawIdx)));
    }
    first_index += list->IdxBuffer.size();
  }
}

// All the lists as one pair of buffers, since each call into WebGL costs more than the copy.
void Renderer::upload_geometry(const ImDrawData& data) {
  vertices_.clear();
  indices_.resize(data.TotalIdxCount);
  ImDrawIdx* next_index = indices_.data();
  for (const ImDrawList* list : data.CmdLists) {
    const auto first_vertex = static_cast<ImDrawIdx>(vertices_.size());
    vertices_.insert(vertices_.end(), list->VtxBuffer.begin(), list->VtxBuffer.end());
    for (const ImDrawIdx index : list->IdxBuffer) *next_index++ = first_vertex + index;
  }
  glBufferData(GL_ARRAY_BUFFER, vertices_.size() * sizeof(ImDrawVert), vertices_.data(),
               GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices_.size() * sizeof(ImDrawIdx), indices_.data(),
               GL_STREAM_DRAW);
}

void Renderer::bind_texture(ImTextureID id) const {
  const auto [gl_name, filter] = Texture::binding_of(id);
  glBindTexture(GL_TEXTURE_2D, gl_name);
  glBindSampler(0, samplers_[static_cast<int>(filter)]);
}

}  // namespace scandeck
