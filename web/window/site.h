#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "web/window/page.h"

namespace scandeck {

// The site that serves the page: what it offers, and downloads from it.
class Site {
 public:
  using DownloadDone = std::function<void(std::optional<std::string> bytes)>;

  explicit Site(const page::Site& page) : page_(page) {}

  bool has_leaderboards() const { return has_leaderboards_; }
  bool has_workshop() const { return has_workshop_; }

  void pick_game(const std::string& name) const { page_.pick_game(name); }
  void open_workshop() const { page_.open_workshop(); }
  // `done` is called later, with nullopt if the download failed.
  void download(const std::string& hash, DownloadDone done);

  // From the page.
  void set_features(bool leaderboards, bool workshop);
  void finish_download(int ticket, const OptionalBytes& bytes);

 private:
  const page::Site& page_;
  bool has_leaderboards_ = false, has_workshop_ = true;
  std::map<int, DownloadDone> downloads_;  // by ticket
  int last_ticket_ = 0;
};

}  // namespace scandeck
