#include "web/window/site.h"

#include <utility>

namespace scandeck {

void Site::download(const std::string& hash, DownloadDone done) {
  downloads_[++last_ticket_] = std::move(done);
  page_.download(hash, last_ticket_);
}

void Site::set_features(bool leaderboards, bool workshop) {
  has_leaderboards_ = leaderboards;
  has_workshop_ = workshop;
}

void Site::finish_download(int ticket, const OptionalBytes& bytes) {
  const auto pending = downloads_.extract(ticket);
  if (pending.empty()) return;
  pending.mapped()(bytes.isUndefined() ? std::nullopt : std::optional(bytes.as<std::string>()));
}

}  // namespace scandeck
