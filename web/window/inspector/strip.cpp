// A bar for each scanline, level with it: background, sprites and text, against the budget.
#include "sim/inspect/wording.h"
#include "web/window/inspector/views.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

constexpr float kBudgetShareOfWidth = 0.8F;

void draw_bars(Area bars, const Console& console) {
  const CostModel& model = console.cost_model();
  const float px_per_cycle = bars.width * kBudgetShareOfWidth / model.line_budget_cycles;
  const auto top_of = [&](int y) { return std::floor(y * bars.height / kScreenHeight); };
  const LineCosts& costs = console.costs();
  const TextGrid& text = console.scene().text;
  for (int y = 0, next = 1; y < kScreenHeight; y = next++) {
    // Lines that cost the same are one bar.
    while (next < kScreenHeight && costs.cycles[next] == costs.cycles[y] &&
           text_cycles(model, text, next) == text_cycles(model, text, y)) {
      ++next;
    }
    Area bar = {bars.x, bars.y + top_of(y), bars.width, top_of(next) - top_of(y)};
    const auto cut_to = [&](int cycles) {
      return bar.cut_left(bars.x + std::round(cycles * px_per_cycle) - bar.x);
    };
    fill(cut_to(model.background_pass_cycles), kBackgroundPassColour);
    fill(cut_to(costs.cycles[y] - text_cycles(model, text, y)), kSpriteColour);
    fill(cut_to(costs.cycles[y]), kTextLayerColour);
    if (!costs.late(y)) continue;
    // Red to the full width, so that a line that is barely late still shows.
    const float mark = std::round(bars.width * kBudgetShareOfWidth);
    fill({bars.x + mark, bar.y, bars.width - mark, bar.height}, kRed);
  }
}

}  // namespace

void draw_strip(Area strip, Area screen, Inspector& inspector) {
  strip.cut_left(dp(6));
  const Area bars = {strip.x, screen.y, strip.width, screen.height};
  fill(bars, kCodeFill);
  outline(bars.inset(-dp(1), -dp(1)), kDivider);
  if (inspector.has_frame()) draw_bars(bars, inspector.playback().console());
  const Area mark = {bars.x + std::round(bars.width * kBudgetShareOfWidth) - dp(1), bars.y, dp(1),
                     bars.height};
  fill(mark, with_alpha(kBrightText, 150));
  probe_control("budget mark", mark);
  if (!inspector.has_frame()) return;

  const Interaction pointer = clickable_area("scanlines", bars);
  const int y =
      std::clamp(static_cast<int>((ImGui::GetMousePos().y - bars.y) * kScreenHeight / bars.height),
                 0, kScreenHeight - 1);
  if (pointer.held) inspector.pick_line(y, std::nullopt);
  if (!pointer.hovered) return;
  const auto& [model, line_cycles] = inspector.playback().console().costs();
  const int cycles = line_cycles[y];
  tooltip("Line " + std::to_string(y) + ": " + grouped(cycles) + " cycles",
          percent_text(cycles, model.line_budget_cycles));
}

}  // namespace scandeck
