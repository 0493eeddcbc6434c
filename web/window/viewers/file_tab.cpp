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
};

void FileTab::make_viewers(std::string_view bytes) {
  Viewing& viewing = *viewing_;
  const ViewedFile file = {*viewing.game, viewing.name, bytes, places_[viewing.name]};
  if (const auto view = kind_of_file(viewing.name).view) viewing.picture = view(file);
  if (is_text_file(viewing.name, bytes)) {
    viewing.text = view_code(file, services_, settings_);
    last_text_file_ = viewing.name;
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

void FileTab::start_search() {
  services_.navigation.tab = Tab::kCode;
  search_wanted_ = true;
}

void FileTab::follow_navigation(const OpenGame& open) {
  if (std::exchange(game_name_, open.listing.name()) != open.listing.name()) {
    viewing_.reset();
    places_.clear();
    last_text_file_ = "main.lua";
  }
  const ShownFile& file = services_.navigation.file;
  const bool asked = std::exchange(request_, file.request) != file.request;
  if (!viewing_ || viewing_->game != open.game || viewing_->name != file.name ||
      (asked && !viewing_->picture && !viewing_->text)) {
    start_viewing(open, file.name);
  }
  if (!asked) return;
  as_text_ = file.line > 0 || !file.match.empty();
  if (viewing_->text) viewing_->text->go_to(file);
}

void FileTab::draw_name(Area& toolbar) const {
  const std::string& name = viewing_->name;
  const FileKind& kind = kind_of_file(name);
  draw_icon(toolbar.cut_left(dp(14)), kind.icon, kind.colour, 14);
  toolbar.cut_left(dp(8));
  const float for_controls = 3 * control_dp(30) + dp(viewing_->picture ? 84 : 12);
  const Area room = Area(toolbar).cut_left(toolbar.width - for_controls);
  toolbar.cut_left(draw_text(room, name, {kBrightText}) + dp(8));
}

void FileTab::draw(Area area, const std::optional<OpenGame>& open) {
  const bool search = std::exchange(search_wanted_, false);
  if (!open) return viewing_.reset();
  follow_navigation(*open);
  if (search) {
    if (!viewing_->text) services_.navigation.show_file(last_text_file_);
    follow_navigation(*open);
    as_text_ = true;
    settings_.search.focus();
  }

  Area toolbar = area.cut_top(control_dp(38));
  toolbar.cut_left(dp(14));
  toolbar.cut_right(dp(6));
  draw_name(toolbar);
  if (viewing_->picture && viewing_->text &&
      icon_button("Show as text", toolbar.cut_right(control_dp(30)), Icon::kCode, {}, as_text_)) {
    as_text_ = !as_text_;
  }

  const std::string& name = viewing_->name;
  const bool as_text = viewing_->text && (as_text_ || !viewing_->picture);
  if (!as_text) services_.navigation.code_has_keys = false;
  if (Viewer* viewer = as_text ? viewing_->text.get() : viewing_->picture.get()) {
    // A preview's pane keeps its scroll by this id. The text's is set from the file's place, and
    // one id for all lets the list of search results stay put.
    ImGui::PushID(as_text ? "" : name.c_str());
    viewer->draw(toolbar, area);
    ImGui::PopID();
  } else {
    draw_notice(area, kind_of_file(name).icon, kFaintText, viewing_->notice);
  }
  // Now, so that the next key finds the match selected.
  follow_navigation(*open);
}

}  // namespace scandeck
