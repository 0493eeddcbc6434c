// The board's fixed sizes. Games are written for these, so they never change. docs/board.md gives
// the origin of each.
#pragma once

namespace scandeck {

inline constexpr int kScreenWidth = 640;
inline constexpr int kScreenHeight = 480;
inline constexpr int kVideoFramesPerSecond = 60;

inline constexpr int kGlyphWidth = 8;
inline constexpr int kGlyphHeight = 16;
inline constexpr int kTextColumns = kScreenWidth / kGlyphWidth;
inline constexpr int kTextRows = kScreenHeight / kGlyphHeight;

inline constexpr int kDisplayListEntries = 2'048;
inline constexpr int kPaletteGroups = 16;

}  // namespace scandeck
