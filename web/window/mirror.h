#pragma once

#include <string>
#include <vector>

#include "sim/player/player.h"
#include "web/window/current_game.h"
#include "web/window/logic/status.h"
#include "web/window/page.h"

namespace scandeck {

// Copies the status, the errors and the pointer's shape to the DOM, when they change.
class Mirror {
 public:
  explicit Mirror(const page::Mirror& page) : page_(page) {}

  void update(const Player& player, const std::vector<StatusFigure>& figures, const Notice& notice,
              const std::string& message);

 private:
  const page::Mirror& page_;
  std::string status_, alert_, cursor_;  // as last sent
};

}  // namespace scandeck
