// A load under way: what its steps share, and the steps in their order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/assets/folder.h"
#include "sim/assets/game.h"
#include "sim/assets/problems.h"

namespace scandeck {

// Counts something against a limit on the whole game. Only the first refusal says anything.
class Allowance {
 public:
  Allowance(std::int64_t limit, std::string message) : left_(limit), message_(std::move(message)) {}

  void take(std::int64_t amount, int line) {
    left_ -= amount;
    if (left_ < 0) refuse(line, std::exchange(message_, ""));
  }
  bool exceeded() const { return left_ < 0; }

 private:
  std::int64_t left_;
  std::string message_;
};

struct Loading {
  Game& game;
  Problems& problems;
  SourceFolder& folder;
  Allowance pixels_and_cells{kMaxDecodedPixelsAndCells,
                             "this takes the game's images, sprites and maps past the limit of 32 "
                             "Mi pixels and cells in all; crop or remove some"};
};

class Sheets;

void load_groups(Loading& loading);
void load_sprites(Loading& loading, Sheets& sheets);
void load_maps(Loading& loading, Sheets& sheets);

std::optional<int> find_group(const Names& names, std::string_view name);

}  // namespace scandeck
