#pragma once

#include <map>
#include <string>

#include "web/window/site.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// A least-recently-used cache of the games' thumbnails, downloaded on demand.
class Thumbnails {
 public:
  explicit Thumbnails(Site& site) : site_(site) {}

  // Call it on every frame that shows the thumbnail. Returns null until it has been downloaded.
  const Texture* get(const std::string& hash);

 private:
  struct Thumbnail {
    Texture texture;
    int last_shown_frame = 0;
  };

  void download(const std::string& hash);

  Site& site_;
  std::map<std::string, Thumbnail> cache_;  // by hash
  int downloads_ = 0;                       // under way
};

}  // namespace scandeck
