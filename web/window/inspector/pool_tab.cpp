// What the sprite pool holds, what it is loading, and what it has just evicted.
#include <array>
#include <vector>

#include "sim/inspect/explain.h"
#include "sim/inspect/wording.h"
#include "web/window/inspector/views.h"

namespace scandeck {
namespace {

using Status = SpritePool::Status;

struct PoolSection {
  const char* title;
  ImU32 colour;
  std::vector<int> ids;  // the lowest sprite id of each image
  int bytes = 0;
};

std::array<PoolSection, 4> sort_into_sections(const Rom& rom, const SpritePool& pool) {
  constexpr int kFramesShownAsEvicted = kVideoFramesPerSecond;
  std::array<PoolSection, 4> sections = {{{"Loading", kAmber},
                                          {"Queued", kLateSpriteColour},
                                          {"Just evicted", kRed},
                                          {"Resident", kAccent}}};
  auto& [loading, queued, evicted, resident] = sections;
  // Images are in the order of their lowest ids.
  for (int id = 0, image = 0; id < std::ssize(rom.sprites); ++id) {
    if (rom.sprites[id].image != image) continue;
    const Status status = pool.status(image);
    const int since = pool.frames_since_evicted(image);
    PoolSection& section = status == Status::kResident  ? resident
                           : status == Status::kLoading ? loading
                           : status == Status::kAbsent  ? evicted
                                                        : queued;
    if (status != Status::kAbsent || (since >= 0 && since < kFramesShownAsEvicted)) {
      section.ids.push_back(id);
      section.bytes += rom.images[image].size_bytes();
    }
    ++image;
  }
  return sections;
}

std::string describe_residency(const SpritePool& pool, int image) {
  const auto ago = [](int frames) {
    return frames == 0 ? "in this frame" : counted(frames, "frame") + " ago";
  };
  if (pool.status(image) == Status::kLoading)
    return size_in_words(pool.bytes_left_to_copy()) + " to go";
  if (pool.status(image) == Status::kAbsent)
    return "evicted " + ago(pool.frames_since_evicted(image));
  const int since = pool.frames_since_drawn(image);
  return since < 0 ? "preloaded" : "drawn " + ago(since);
}

void draw_section(const PoolSection& section, Inspector& inspector) {
  const Console& console = inspector.playback().console();
  const Rom& rom = console.game().rom;
  const int count = static_cast<int>(section.ids.size());
  Area heading = next_row(dp(28));
  put_text(heading, section.title + (": " + std::to_string(count)),
           {count > 0 ? section.colour : kFaintText, Face::kSmall});
  if (count > 0)
    draw_text(heading, size_in_words(section.bytes), {kDimText, Face::kSmall, Align::kRight});

  const float pitch = dp(48);
  const int columns = std::max(1, static_cast<int>(next_row(0).width / pitch));
  const Grid grid = next_grid(count, columns, pitch, pitch);
  for (int i = grid.first; i < grid.end; ++i) {
    const Area tile = grid.cell(i).cut_left(pitch - dp(4)).cut_top(pitch - dp(4));
    const Sprite& sprite = rom.sprites[section.ids[i]];
    const SpritePool& pool = console.state().pool;
    fill(tile, kRaisedFill, dp(4));
    draw_thumbnail(tile.inset(dp(3), dp(3)), sprite.image, sprite.group, inspector);
    if (pool.frames_since_drawn(sprite.image) == 0)
      outline(tile, with_alpha(section.colour, 170), dp(4));
    const std::string name = sprite_name(console.game().names, section.ids[i]);
    if (hit_area(name, tile).hovered) {
      tooltip(name + "\n" + size_in_words(rom.images[sprite.image].size_bytes()) + ", " +
              describe_residency(pool, sprite.image));
    }
  }
}

}  // namespace

void draw_pool_tab(Area area, Inspector& inspector) {
  if (!inspector.has_frame()) return draw_no_frame_notice(area, inspector.playback());
  const Console& console = inspector.playback().console();
  const SpritePool& pool = console.state().pool;
  const Pane pane("shelves", area, {.padding_dp = {14, 0}, .scroll = PaneStyle::Scroll::kDown});

  Area heading = next_row(dp(42));
  put_text(heading, "Sprite pool", {kBrightText, Face::kTitle}, dp(12));
  put_badge(heading, percent_text(pool.used_bytes(), console.cost_model().pool_bytes), kAccent);
  draw_text(
      next_row(dp(18)),
      grouped(pool.used_bytes()) + " of " + grouped(console.cost_model().pool_bytes) + " bytes",
      {kDimText, Face::kSmall});
  draw_meter(next_row(dp(20)).inset(0, dp(6)),
             static_cast<float>(pool.used_bytes()) / console.cost_model().pool_bytes, kAccent);
  paragraph("After this frame's loading. Those that it draws are outlined.",
            {kFaintText, Face::kSmall});
  for (const PoolSection& section : sort_into_sections(console.game().rom, pool))
    draw_section(section, inspector);
}

}  // namespace scandeck
