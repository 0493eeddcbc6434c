#pragma once

#include <cstdint>
#include <memory>

#include "raster/painter.h"
#include "web/window/logic/playback.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// The console's picture, with late lines tinted. After an error it keeps the last good frame.
class Screen {
 public:
  // Paints only if the playback has moved.
  void update(const Playback& playback);

  bool blank() const { return blank_; }  // until this play's first frame
  const Texture& texture() const { return texture_; }

 private:
  std::unique_ptr<Painter> painter_;
  std::unique_ptr<Picture> picture_ = std::make_unique<Picture>();
  Texture texture_;
  std::uint32_t play_number_ = 0, revision_ = 0;
  bool blank_ = true;
};

}  // namespace scandeck
