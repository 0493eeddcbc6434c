#include "web/window/logic/damage.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

TEST(Damage, CoversWhatAppearsGoesOrChangesOrder) {
  using Areas = std::vector<Area>;
  const Area shape = {70, 10, 10, 100}, its_tiles = {64, 0, 64, 128};
  Damage damage;
  damage.reset(256, 192);
  EXPECT_EQ(damage.end_frame(), (Areas{{0, 0, 256, 192}}));
  const auto frame = [&](std::initializer_list<int> hashes) {
    for (const int hash : hashes) damage.add(shape, hash);
    return damage.end_frame();
  };
  EXPECT_EQ(frame({7, 8}), Areas{its_tiles});
  EXPECT_EQ(frame({7, 8}), Areas{});
  EXPECT_EQ(frame({8, 7}), Areas{its_tiles});
  EXPECT_EQ(frame({}), Areas{its_tiles});
}

}  // namespace
}  // namespace scandeck
