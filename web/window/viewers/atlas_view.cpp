#include <utility>

#include "sim/assets/folder.h"
#include "sim/formats/text.h"
#include "sim/inspect/wording.h"
#include "web/window/viewers/sprite_textures.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

class AtlasView : public Viewer {
 public:
  AtlasView(const Rom& rom, std::vector<const Animation*> animations)
      : rom_(rom), animations_(std::move(animations)) {}

  void draw(Area /*toolbar*/, Area body) override {
    const Area footer = body.cut_bottom(dp(30));
    textures_.begin_frame();
    readout_.clear();
    std::size_t sprites = 0;
    {
      const Pane pane("sprites", body, {.padding_dp = {14, 0}, .scroll = PaneStyle::Scroll::kDown});
      for (const Animation* animation : animations_) {
        draw_animation(*animation);
        sprites += animation->frame_ends_ms.size();
      }
    }
    draw_readout(footer, readout_.empty() ? counted(sprites, "sprite") : readout_);
  }

 private:
  void draw_animation(const Animation& animation) {
    const Sprite& first = rom_.sprites[animation.first_id];
    const int frames = static_cast<int>(animation.frame_ends_ms.size());
    Area heading = next_row(dp(28));
    if (!visible_part(heading).empty()) {
      put_text(heading, animation.name, {kBrightText}, dp(12));
      put_text(heading,
               size_text(first.width_px, first.height_px) +
                   (frames > 1 ? " · " + counted(frames, "frame") : ""),
               {kDimText, Face::kSmall});
    }

    const float longest = std::max({first.width_px, first.height_px, 1});
    const float scale = std::max(1.F, std::floor(dp(64) / longest));
    const float width = first.width_px * scale, height = first.height_px * scale, gap = dp(6);
    const int columns = std::max(1, static_cast<int>((next_row(0).width + gap) / (width + gap)));
    const Grid grid = next_grid(frames, columns, width + gap, height + gap);
    for (int i = grid.first; i < grid.end; ++i) {
      draw_frame(animation.first_id + i, grid.cell(i).cut_left(width).cut_top(height), scale);
    }
    next_row(dp(8));
  }

  void draw_frame(int id, Area place, float scale) {
    const Sprite& sprite = rom_.sprites[id];
    const Image& image = rom_.images[sprite.image];
    draw_checkerboard(place);
    draw_image({place.x + sprite.offset_x_px * scale, place.y + sprite.offset_y_px * scale,
                image.width() * scale, image.height() * scale},
               textures_.get(rom_, sprite.image, sprite.group));
    if (!hit_area("sprite " + std::to_string(id), place).hovered) return;
    outline(place.inset(-dp(1), -dp(1)), kBrightText);
    readout_ = "id " + std::to_string(id) + " · " + (image.solid() ? "solid" : "keyed") + " · " +
               counted(image.size_bytes(), "byte") + " of pool";
  }

  const Rom& rom_;
  std::vector<const Animation*> animations_;
  SpriteTextures textures_;
  std::string readout_;
};

}  // namespace

std::unique_ptr<Viewer> view_atlas(const ViewedFile& file) {
  const std::string prefix = std::string(stem_of(file.name)) + "/";
  std::vector<const Animation*> animations;
  for (const Animation& animation : file.game.names.animations) {
    if (animation.name.starts_with(prefix)) animations.push_back(&animation);
  }
  if (animations.empty())
    return view_first_error(file, "This atlas has no sprite that could be loaded.");
  return std::make_unique<AtlasView>(file.game.rom, std::move(animations));
}

}  // namespace scandeck
