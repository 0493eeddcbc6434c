// Finds the bytes of the file to show, and the viewer for them.
#include <algorithm>
#include <optional>
#include <utility>

#include "web/window/logic/words.h"
#include "web/window/page.h"
#include "web/window/shell.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

constexpr FileKind kKinds[] = {
    {".lua", Icon::kCode, kBlue, nullptr},          {".png", Icon::kImage, kGreen, view_png},
    {".pal", Icon::kPalette, kAmber, view_palette}, {".atlas", Icon::kSprites, kViolet, view_atlas},
    {".map", Icon::kMap, kAccent, view_map},        {".wav", Icon::kNote, kRed, nullptr},
    {".mod", Icon::kNote, kRed, nullptr},           {"", Icon::kFile, kDimText, nullptr},
};

struct Viewing {
  std::shared_ptr<const Game> game;
  std::string name;
  std::string downloaded;
  std::string notice;  // while there is no viewer
  std::unique_ptr<Viewer> picture, text;
  bool as_text = false;
  int request = -1;
};

void make_viewers(Viewing& viewing, std::string_view bytes) {
  const ViewedFile file = {*viewing.game, viewing.name, bytes};
  if (const auto view = kind_of_file(viewing.name).view) viewing.picture = view(file);
  if (viewing.name.ends_with(".lua") || bytes.find('\0') == std::string_view::npos) {
    viewing.text = view_code(file);
  }
  viewing.notice =
      "There is no preview for this kind of file (" + size_in_words(bytes.size()) + ").";
}

// The console's files came with the game. Any other is fetched now.
std::shared_ptr<Viewing> start_viewing(const OpenGame& open, const std::string& name) {
  auto viewing = std::make_shared<Viewing>(open.game, name);
  const auto listed = std::ranges::find(open.files, name, &ListedFile::name);
  if (const auto found = open.game->files.find(name); found != open.game->files.end()) {
    make_viewers(*viewing, found->second);
  } else if (listed == open.files.end()) {
    viewing->notice = "This game has no such file.";
  } else {
    viewing->notice = "Downloading…";
    download(listed->hash, [weak = std::weak_ptr(viewing)](std::optional<std::string> bytes) {
      const std::shared_ptr<Viewing> waiting = weak.lock();
      if (!waiting) return;
      waiting->notice = "This file could not be downloaded. Click it to try again.";
      if (bytes) make_viewers(*waiting, waiting->downloaded = std::move(*bytes));
    });
  }
  return viewing;
}

}  // namespace

const FileKind& kind_of_file(std::string_view name) {
  return *std::ranges::find_if(
      kKinds, [&](const FileKind& kind) { return name.ends_with(kind.extension); });
}

void draw_shown_file(Area area) {
  static std::shared_ptr<Viewing> viewing;
  const Shell& state = shell();
  if (!state.open) return viewing.reset();
  const ShownFile& file = state.file;
  const bool asked_again = viewing && viewing->request != file.request;
  if (!viewing || viewing->game != state.open->game || viewing->name != file.name ||
      (asked_again && !viewing->picture && !viewing->text)) {
    viewing = start_viewing(*state.open, file.name);
  }
  if (std::exchange(viewing->request, file.request) != file.request) {
    viewing->as_text = file.line > 0;
    if (viewing->text) viewing->text->go_to_line(file.line);
  }

  Area toolbar = area.cut_top(dp(38));
  toolbar.cut_left(dp(14));
  toolbar.cut_right(dp(6));
  const FileKind& kind = kind_of_file(file.name);
  draw_icon(toolbar.cut_left(dp(14)), kind.icon, kind.colour, 14);
  toolbar.cut_left(dp(8));
  toolbar.cut_left(draw_text(Area(toolbar).cut_left(toolbar.width / 2), file.name, {kBrightText}) +
                   dp(12));
  if (viewing->picture && viewing->text &&
      icon_button("Show as text", toolbar.cut_right(dp(30)), Icon::kCode, {}, viewing->as_text)) {
    viewing->as_text = !viewing->as_text;
  }

  const bool as_text = viewing->text && (viewing->as_text || !viewing->picture);
  if (Viewer* viewer = as_text ? viewing->text.get() : viewing->picture.get()) {
    ImGui::PushID(file.name.data(), file.name.data() + file.name.size());
    viewer->draw(toolbar, area);
    ImGui::PopID();
  } else {
    draw_notice(area, kind.icon, kFaintText, viewing->notice);
  }
}

}  // namespace scandeck
