#include "sim/tools/load_plot.h"

#include <algorithm>

#include "sim/formats/png.h"
#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

constexpr int kLeftPx = 112, kTopPx = 48, kPlotWidthPx = 960;
constexpr int kWidthPx = kLeftPx + kPlotWidthPx + 104;
constexpr int kMarksTopPx = kTopPx + kScreenHeight + 8;
constexpr int kAxisTopPx = kMarksTopPx + 2 * kGlyphHeight + 4;
constexpr int kHeightPx = kAxisTopPx + 3 * kGlyphHeight + 4;

// Indices 0 to 100 are percentages of the budget.
enum Ink : std::uint8_t { kLate = 101, kPaper, kText, kTrack, kSlow, kLateSprite };

std::vector<Rgba> make_palette() {
  constexpr std::array<Rgb, 5> kStops = {0x0B1026, 0x27408B, 0x1F9E9A, 0x8FD14F, 0xFFF07A};
  constexpr int kStep = 25;
  std::vector<Rgba> palette;
  for (int percent = 0; percent <= 100; ++percent) {
    const Rgba low = Rgba::from(kStops[percent / kStep]);
    const Rgba high = Rgba::from(kStops[(percent + kStep - 1) / kStep]);
    const auto mix = [part = percent % kStep](int a, int b) {
      return static_cast<std::uint8_t>(a + (b - a) * part / kStep);
    };
    palette.push_back(
        {mix(low.red, high.red), mix(low.green, high.green), mix(low.blue, high.blue)});
  }
  for (const Rgb colour : {0xFF0000, 0x15171F, 0xD7DCE8, 0x232735, 0xFFA43B, 0xC792FF}) {
    palette.push_back(Rgba::from(colour));
  }
  return palette;
}

std::uint8_t ink_of(int cycles, int budget_cycles) {
  return cycles > budget_cycles ? kLate : cycles * 100 / budget_cycles;
}

struct Chart {
  std::vector<std::uint8_t> indices = std::vector<std::uint8_t>(kWidthPx * kHeightPx, kPaper);

  void fill(int left, int top, int width, int height, std::uint8_t ink) {
    for (int y = top; y < top + height; ++y) std::fill_n(&indices[y * kWidthPx + left], width, ink);
  }
  void write(int left, int top, std::string_view text) {
    for (const char letter : text) {
      const GlyphRows& rows = glyph_rows(glyph_for(letter));
      for (int i = 0; i < kGlyphWidth * kGlyphHeight; ++i) {
        const int x = i % kGlyphWidth;
        const int y = i / kGlyphWidth;
        if ((rows[y] & 0x80 >> x) != 0) fill(left + x, top + y, 1, 1, kText);
      }
      left += kGlyphWidth;
    }
  }
  void label_row(int top, std::string_view text) {
    write(kLeftPx - kGlyphWidth * (static_cast<int>(text.size()) + 1), top, text);
  }
};

void draw_axes(Chart& chart, int frames, int budget_cycles) {
  chart.write(kLeftPx, kGlyphHeight,
              "Load of each line, as a share of its " + grouped(budget_cycles) + " cycles");
  for (int y = 0; y < kScreenHeight; y += 80) {
    chart.label_row(kTopPx + y - kGlyphHeight / 2, "line " + std::to_string(y));
    chart.fill(kLeftPx - 4, kTopPx + y, 4, 1, kText);
  }
  chart.label_row(kMarksTopPx, "slow frames");
  chart.label_row(kMarksTopPx + kGlyphHeight, "late sprites");
  chart.label_row(kAxisTopPx + 8, "frame");

  // The first of 1, 2, 5, 10, 20... that gives at most ten ticks.
  int step = 1;
  for (int i = 0; frames > 10 * step; ++i) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  for (int frame = 0; frame < frames; frame += step) {
    const int x = kLeftPx + static_cast<int>(std::int64_t{frame} * kPlotWidthPx / frames);
    chart.fill(x, kAxisTopPx, 1, 6, kText);
    chart.write(x, kAxisTopPx + 8, grouped(frame));
  }
}

void draw_legend(Chart& chart) {
  constexpr int kLeft = kLeftPx + kPlotWidthPx + 20, kWidth = 16, kPercentPx = 4, kLatePx = 40;
  chart.fill(kLeft, kTopPx, kWidth, kLatePx, kLate);
  chart.write(kLeft + kWidth + 8, kTopPx, "late");
  for (int percent = 0; percent <= 100; ++percent) {
    const int top = kTopPx + kLatePx + (100 - percent) * kPercentPx;
    chart.fill(kLeft, top, kWidth, kPercentPx, percent);
    if (percent % 25 == 0) chart.write(kLeft + kWidth + 8, top - 6, std::to_string(percent) + "%");
  }
}

}  // namespace

LoadPlot::LoadPlot(int frames, const CostModel& model)
    : frames_(frames),
      budget_cycles_(model.line_budget_cycles),
      columns_(std::clamp(frames, 1, kPlotWidthPx)) {}

void LoadPlot::add(const Console& console) {
  const FrameStats& stats = console.stats();
  Column& column = columns_[std::int64_t{stats.frame} * std::ssize(columns_) / frames_];
  for (int y = 0; y < kScreenHeight; ++y) {
    column.cycles[y] = std::max(column.cycles[y], console.costs().cycles[y]);
  }
  column.slow |= stats.slow();
  column.late_sprites |= stats.late_sprites > 0;
}

std::string LoadPlot::png() const {
  Chart chart;
  for (int x = 0; x < kPlotWidthPx; ++x) {
    const Column& column = columns_[x * columns_.size() / kPlotWidthPx];
    for (int y = 0; y < kScreenHeight; ++y) {
      chart.fill(kLeftPx + x, kTopPx + y, 1, 1, ink_of(column.cycles[y], budget_cycles_));
    }
    chart.fill(kLeftPx + x, kMarksTopPx + 2, 1, 12, column.slow ? kSlow : kTrack);
    chart.fill(kLeftPx + x, kMarksTopPx + kGlyphHeight + 2, 1, 12,
               column.late_sprites ? kLateSprite : kTrack);
  }
  draw_axes(chart, frames_, budget_cycles_);
  draw_legend(chart);
  return encode_indexed_png(kWidthPx, kHeightPx, chart.indices, make_palette());
}

}  // namespace scandeck
