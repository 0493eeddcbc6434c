#include "sim/console/random_input.h"

#include <array>
#include <random>

namespace scandeck {
namespace {

// A button is held, then left alone, each for 1 to so many frames.
struct Habit {
  int pad;
  Buttons button, or_button;
  unsigned most_held, most_idle;
};

constexpr std::array<Habit, 10> kHabits = {{
    {0, kButtonLeft, kButtonRight, 90, 20},
    {0, kButtonUp, kButtonDown, 45, 60},
    {0, kButtonA, kButtonA, 25, 25},
    {0, kButtonB, kButtonB, 20, 90},
    {0, kButtonStart, kButtonStart, 4, 360},
    {0, kButtonSelect, kButtonSelect, 4, 1200},
    // Seldom, since a one-player game reads both pads as one.
    {1, kButtonLeft, kButtonRight, 30, 400},
    {1, kButtonUp, kButtonDown, 30, 400},
    {1, kButtonA, kButtonA, 10, 300},
    {1, kButtonB, kButtonB, 10, 400},
}};

// The first presses come within half a second, so that even a short run leaves the title.
constexpr unsigned kMostFirstIdle = 30;

}  // namespace

Inputs random_input(std::uint32_t seed, int frames) {
  Inputs inputs(frames);
  // The engine's output is standard. The library's distributions are not, so none is used.
  std::mt19937 seeds(seed);
  for (const Habit& habit : kHabits) {
    std::mt19937 random(seeds());
    const auto up_to = [&random](unsigned most) { return static_cast<int>(1 + random() % most); };
    const bool early = habit.pad == 0 && habit.button != kButtonSelect;
    for (int frame = up_to(early ? kMostFirstIdle : habit.most_idle); frame < frames;
         frame += up_to(habit.most_idle)) {
      const Buttons button = up_to(2) == 1 ? habit.button : habit.or_button;
      for (int held = up_to(habit.most_held); held > 0 && frame < frames; --held) {
        inputs[frame++][habit.pad] |= button;
      }
    }
  }
  return inputs;
}

}  // namespace scandeck
