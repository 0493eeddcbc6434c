// The VM instructions that each line of Lua spends in a frame, beside that line.
#include "sim/inspect/wording.h"
#include "web/window/inspector/views.h"
#include "web/window/ui/probe.h"

namespace scandeck {

// The square root lets a line with a hundredth of the budget still show.
LineHeat::LineHeat(int instructions)
    : share(std::min(
          1.F, std::sqrt(static_cast<float>(instructions) / kLuaInstructionsPerVideoFrame))) {}

float profile_gutter_width(std::string_view file, const Inspector& inspector) {
  return inspector.is_open() && file.ends_with(".lua") ? text_width("00,000", Face::kSmall) + dp(10)
                                                       : 0;
}

void draw_profile_gutter(Area area, std::string_view file, int line, Inspector& inspector) {
  if (area.empty() || !inspector.has_frame()) return;
  const auto counts = inspector.inspection().profile.find(file);
  if (counts == inspector.inspection().profile.end() || line >= std::ssize(counts->second)) return;
  const auto instructions = static_cast<int>(std::lround(counts->second[line]));
  if (instructions == 0) return;

  const LineHeat heat(instructions);
  const ImU32 colour = heat.hot() ? kRed : heat.warm() ? kAmber : kBlue;
  fill(Area(area).inset(0, dp(1)).cut_left(std::ceil(area.width * heat.share)),
       with_alpha(colour, 70));
  probe_control("line " + std::to_string(line) + " spends " + std::to_string(instructions), area);
  area.cut_right(dp(4));
  draw_text(area,
            instructions < 100'000 ? grouped(instructions) : grouped(instructions / 1000) + "k",
            {heat.warm() ? colour : kDimText, Face::kSmall, Align::kRight});
}

}  // namespace scandeck
