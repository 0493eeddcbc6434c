// Small games for the loaders' tests, and ways to look at what loaded.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sim/assets/game.h"
#include "sim/assets/png.h"

namespace scandeck {

// Colour i of the samples' palette is the grey i, i, i.
std::string grey_palette(int count);
std::vector<Rgba> grey_entries(int count);

// Pixel x, y has the index 1 + (x + 7 * y) % 15.
int sample_index(int x, int y);
std::string sample_png(int width_px, int height_px);

// Loads these files with main.lua, a game.pal of 16 greys, a.png and game-m-tiles.png (32 x 32).
GameFiles sample_files(const GameFiles& more);
std::shared_ptr<const Game> load_with(const GameFiles& more);

// One `file:line: message` a line.
std::string text_of(const std::vector<Diagnostic>& diagnostics);

// Whether there is just one, at this `file:line`, and with each of these phrases.
testing::AssertionResult says_only(const std::vector<Diagnostic>& diagnostics,
                                   const std::string& place,
                                   const std::vector<std::string>& phrases);

// A sprite's indices at its full size, row by row.
std::vector<int> pixels_of(const Game& game, int id);

}  // namespace scandeck
