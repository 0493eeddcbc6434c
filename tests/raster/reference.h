// The console's picture and line costs, worked out a pixel at a time, straight from the manual. It
// shares only the font with the code that it checks.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tests/raster/script.h"

namespace scandeck {

class Reference {
 public:
  using Line = std::array<std::array<std::uint8_t, 4>, 640>;  // red, green, blue, alpha

  Reference(const Art& art, const Script& script);

  const std::array<int, 480>& cycles() const { return cycles_; }
  Line line(int y) const;

 private:
  Area area_of(const Call& call) const;
  int index_at(const Call& call, int column, int row) const;
  int row_cycles(const Call& call, int y) const;
  std::optional<Rgb> call_colour(const Call& call, int x, int y) const;
  std::optional<Rgb> map_colour(const Show& show, int x, int y) const;
  std::optional<Rgb> text_colour(int x, int y) const;
  Rgb faded(Rgb colour) const;

  const Art& art_;
  const Script& script_;
  std::vector<Call> calls_;  // those that are drawn, with their sizes
  std::vector<bool> solid_;  // by image
  std::array<std::array<const Print*, 80>, 30> text_{};
  std::array<int, 480> cycles_{};
};

}  // namespace scandeck
