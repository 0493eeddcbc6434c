#include "web/window/viewers/file_tab.h"

#include <algorithm>
#include <utility>

#include "sim/inspect/wording.h"

namespace scandeck {

struct FileTab::Viewing {
  std::shared_ptr<const Game> game;
  std::string name;
  std::string downloaded;
  std::string notice;  // while there is no viewer
  std::unique_ptr<Viewer> picture, text;
  bool as_text = false;
  int request = -1;
};

void FileTab::make_viewers(std::string_view bytes) {
  Viewing& viewing = *viewing_;
  const ViewedFile file = {*viewing.game, viewing.name, bytes};
  if (const auto view = kind_of_file(viewing.name).view) viewing.picture = view(file);
  if (viewing.name.ends_with(".lua") || bytes.find('\0') == std::string_view::npos) {
    viewing.text = view_code(file, services_);
  }
  viewing.notice =
      "There is no preview for this kind of file (" + size_in_words(bytes.size()) + ").";
}

// The console's files came with the game. Any other is fetched now.
void FileTab::start_viewing(const OpenGame& open, const std::string& name) {
  viewing_ = std::make_shared<Viewing>(open.game, name);
  const auto listed = std::ranges::find(open.files, name, &ListedFile::name);
  if (const auto found = open.game->files.find(name); found != open.game->files.end()) {
    make_viewers(found->second);
  } else if (listed == open.files.end()) {
    viewing_->notice = "This game has no such file.";
  } else {
    viewing_->notice = "Downloading…";
    site_.download(listed->hash,
                   [this, weak = std::weak_ptr(viewing_)](std::optional<std::string> bytes) {
                     if (weak.expired()) return;
                     viewing_->notice = "This file could not be downloaded. Click it to try again.";
                     if (bytes) make_viewers(viewing_->downloaded = std::move(*bytes));
                   });
  }
}

void FileTab::draw(Area area, const std::optional<OpenGame>& open, const ShownFile& file) {
  if (!open) return viewing_.reset();
  const bool asked_again = viewing_ && viewing_->request != file.request;
  if (!viewing_ || viewing_->game != open->game || viewing_->name != file.name ||
      (asked_again && !viewing_->picture && !viewing_->text)) {
    start_viewing(*open, file.name);
  }
  if (std::exchange(viewing_->request, file.request) != file.request) {
    viewing_->as_text = file.line > 0;
    if (viewing_->text) viewing_->text->go_to_line(file.line);
  }

  Area toolbar = area.cut_top(dp(38));
  toolbar.cut_left(dp(14));
  toolbar.cut_right(dp(6));
  const FileKind& kind = kind_of_file(file.name);
  draw_icon(toolbar.cut_left(dp(14)), kind.icon, kind.colour, 14);
  toolbar.cut_left(dp(8));
  toolbar.cut_left(draw_text(Area(toolbar).cut_left(toolbar.width / 2), file.name, {kBrightText}) +
                   dp(12));
  if (viewing_->picture && viewing_->text &&
      icon_button("Show as text", toolbar.cut_right(dp(30)), Icon::kCode, {}, viewing_->as_text)) {
    viewing_->as_text = !viewing_->as_text;
  }

  const bool as_text = viewing_->text && (viewing_->as_text || !viewing_->picture);
  if (Viewer* viewer = as_text ? viewing_->text.get() : viewing_->picture.get()) {
    ImGui::PushID(file.name.data(), file.name.data() + file.name.size());
    viewer->draw(toolbar, area);
    ImGui::PopID();
  } else {
    draw_notice(area, kind.icon, kFaintText, viewing_->notice);
  }
}

}  // namespace scandeck
