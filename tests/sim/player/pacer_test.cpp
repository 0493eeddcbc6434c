#include "sim/player/pacer.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

// A display whose frames come up to `jitter_ms` early or late.
struct Display {
  Pacer pacer;
  double vsync_ms = 0;
  unsigned noise = 1;

  int run(double hz, int frames, double jitter_ms = 0) {
    int ticks = 0;
    for (int i = 0; i < frames; ++i) {
      vsync_ms += 1000 / hz;
      noise = noise * 1'664'525 + 1'013'904'223;
      ticks += pacer.tick_due(vsync_ms + jitter_ms * ((noise >> 16) / 32'768.0 - 1)) ? 1 : 0;
    }
    return ticks;
  }
};

TEST(Pacer, Gives60TicksASecondOnEveryFastDisplay) {
  for (const int hz : {60, 75, 90, 120, 144, 165, 240, 360}) {
    Display display;
    EXPECT_NEAR(display.run(hz, 60 * hz, 1), 3600, 1) << hz << " Hz";
    EXPECT_FALSE(display.pacer.throttled_rate()) << hz << " Hz";
  }
}

TEST(Pacer, TicksOnEveryFrameOfAJitteryDisplayNear60Hz) {
  for (const double hz : {59.94, 60.0}) {
    Display display;
    display.run(hz, 1, 1.4);
    EXPECT_EQ(display.run(hz, 36'000, 1.4), 36'000) << hz << " Hz";
  }
}

TEST(Pacer, SlowsDownWithTheBrowserAndSaysSo) {
  Display display;
  display.run(30, 1);
  EXPECT_EQ(display.run(30, 90), 90);
  EXPECT_EQ(display.pacer.throttled_rate(), 30);
  display.run(60, 130);
  EXPECT_FALSE(display.pacer.throttled_rate());
}

TEST(Pacer, NeverCatchesUp) {
  Display display;
  display.run(240, 240);
  EXPECT_EQ(display.run(0.1, 1), 1);
  EXPECT_EQ(display.run(240, 3), 0);
  EXPECT_EQ(display.run(240, 237), 60);
}

}  // namespace
}  // namespace scandeck
