// A viewer shows one of the open game's files. They work for a game that cannot start, too.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sim/assets/game.h"
#include "sim/formats/png.h"
#include "web/window/logic/zoom.h"
#include "web/window/navigation.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

// Where the user is in a file. It outlasts the file's viewers, and a save of the file.
struct FilePlace {
  int top_line = 0, top_bytes_into_line = 0;
  float left_px = 0;
  TextRange selection;
  std::size_t selected_text_hash = 0;  // of the whole text that the selection was made in
  std::optional<Zoom> zoom;
};

// It must not outlive the game, the bytes and the place that it was made from.
class Viewer {
 public:
  virtual ~Viewer() = default;

  // `toolbar` is what the file's name leaves of the row above `body`.
  virtual void draw(Area toolbar, Area body) = 0;
  virtual void go_to(const ShownFile& /*file*/) {}
};

struct ViewedFile {
  const Game& game;
  const std::string& name;
  std::string_view bytes;
  FilePlace& place;
};

std::unique_ptr<Viewer> view_png(const ViewedFile& file);
std::unique_ptr<Viewer> view_palette(const ViewedFile& file);
std::unique_ptr<Viewer> view_atlas(const ViewedFile& file);
std::unique_ptr<Viewer> view_map(const ViewedFile& file);
// These say why there is no picture.
std::unique_ptr<Viewer> view_nothing(std::string cause);
std::unique_ptr<Viewer> view_first_error(const ViewedFile& file, std::string otherwise);

struct FileKind {
  std::string_view extension;
  Icon icon;
  ImU32 colour;
  std::unique_ptr<Viewer> (*view)(const ViewedFile&);  // null if it has no picture
};

const FileKind& kind_of_file(std::string_view name);

void draw_checkerboard(Area area);  // the background for transparent pixels
// The line under a preview, with a swatch.
void draw_readout(Area row, std::string_view text, std::optional<Pixel> colour = {});

Pixel pixel_of(Rgba colour);

}  // namespace scandeck
