#include "blitter/sprite_pool.h"
#include "raster/painter.h"
#include "tests/bench/raster/renderers.h"

namespace scandeck {
namespace {

void call_again(const DrawCommand& command, const Rom& rom, DisplayList& list) {
  const Box box = command.visible;
  list.set_clip(box);
  if (command.kind == DrawCommand::Kind::kRect) {
    return list.add_rect(box.left, box.top, box.right - box.left, box.bottom - box.top,
                         command.colour, command.flags);
  }
  if (command.kind == DrawCommand::Kind::kGlyph) {
    return list.add_glyph(command.glyph, command.x, command.y, command.scale, command.colour);
  }
  const Offset offset = image_offset(rom, command.sprite, command.flags);
  list.add_sprite(rom, command.sprite, command.x - offset.x_px, command.y - offset.y_px,
                  command.flags, command.palette);
}

void build_again(const Scene& captured, Scene& scene) {
  scene.clear();
  scene.rom = captured.rom;
  scene.colours = captured.colours;
  for (const DrawCommand& command : captured.list.commands()) {
    if (!command.late) call_again(command, *scene.rom, scene.list);
  }
  for (const BackgroundSplit& split : captured.background.splits()) {
    scene.background.show(split.view, split.scroll_x_px, split.scroll_y_px, split.first_line);
  }
  for (int row = 0; row < kTextRows; ++row) {
    if (captured.text.filled_cells(row) == 0) continue;
    for (int column = 0; column < kTextColumns; ++column) {
      const TextCell cell = captured.text.at(column, row);
      scene.text.put(column, row, cell.glyph, cell.colour);
    }
  }
}

struct Machine {
  explicit Machine(const Rom& rom) : pool(rom) {}

  SpritePool pool;
  Scene scene;
  LineCosts costs;
  Painter painter;
};

}  // namespace

Renderer our_renderer(const Workload& workload, Picture& picture) {
  const auto machine = std::make_shared<Machine>(*workload.rom);
  machine->costs.budget_cycles = workload.budget_cycles;
  for (const auto& frame : workload.frames) {
    for (const DrawCommand& command : frame->scene.list.commands()) {
      if (command.kind == DrawCommand::Kind::kSprite) machine->pool.load_now(command.image);
    }
  }
  return [machine, &workload, &picture](int frame) {
    auto& [pool, scene, costs, painter] = *machine;
    pool.begin_frame();
    build_again(workload.frames[frame]->scene, scene);
    pool.draw(scene.list);
    cost_lines(scene, costs);
    painter.paint(scene, costs, picture);
    pool.run_loader();
  };
}

}  // namespace scandeck
