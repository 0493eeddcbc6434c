#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

using Level = StatusFigure::Level;

ImU32 colour_of(Level level, ImU32 when_fine) {
  return level == Level::kOver ? kRed : level == Level::kNear ? kAmber : when_fine;
}

// Each figure has room for its usual digits, so that the bar holds still as they change.
void put_figure(Area& row, const StatusFigure& figure, bool with_meter) {
  const float value_width =
      std::max(text_width(figure.value), text_width(figure.share ? "100%" : "000"));
  const float detail_width = figure.detail.empty() ? 0 : text_width(" at line 000", Face::kSmall);
  const float meter_width = with_meter && figure.share ? dp(figure.detail.empty() ? 48 : 96) : 0;
  const float width =
      text_width(figure.label, Face::kSmall) + dp(8) + meter_width + value_width + detail_width;
  if (width + dp(20) > row.width) return;

  Area cell = row.cut_left(width + dp(with_meter ? 28 : 20));
  hit_area(figure.label, cell);  // for its tooltip
  tooltip(figure.help);
  fill(Area(cell).cut_right(dp(1)).inset(0, dp(9)), kDivider);
  cell = cell.centred(width, cell.height);
  put_text(cell, figure.label, {kDimText, Face::kSmall});
  if (meter_width > 0) {
    draw_meter(cell.cut_left(meter_width - dp(8)).centred(meter_width - dp(8), dp(6)),
               *figure.share, colour_of(figure.level, kAccent));
    cell.cut_left(dp(8));
  }
  draw_text(cell.cut_left(value_width), figure.value, {colour_of(figure.level, kBrightText)});
  cell.cut_left(text_width(" ", Face::kSmall));
  draw_text(cell, figure.detail, {kDimText, Face::kSmall});
}

// On a phone: each value over its label.
void draw_stacked(Area area, std::span<const StatusFigure> figures) {
  const float width = std::floor(area.width / (figures.size() + 0.4F));
  for (const StatusFigure& figure : figures) {
    Area cell =
        area.cut_left(figure.detail.empty() ? width : std::floor(1.4F * width)).inset(0, dp(6));
    draw_text(cell.cut_top(dp(19)), figure.value,
              {colour_of(figure.level, kBrightText), Face::kBody, Align::kCentre});
    draw_text(cell, figure.short_label, {kDimText, Face::kSmall, Align::kCentre});
  }
}

}  // namespace

void draw_status_bar(Area area, bool stacked, std::span<const StatusFigure> figures,
                     const Player& player) {
  fill(area, kPanelFill);
  fill(area.cut_top(dp(1)), kDivider);
  if (!player.is_open()) return;
  if (stacked) return draw_stacked(area, figures);

  area.cut_right(dp(6));
  if (const std::string state = player.state_text(); !state.empty()) {
    Area place = area.cut_right(text_width(state, Face::kSmall) + dp(20));
    put_badge(place, state, player.playback().console().stopped() ? kRed : kAmber);
  }
  const bool roomy = area.width >= dp(168) * figures.size();
  for (const StatusFigure& figure : figures) put_figure(area, figure, roomy);
}

}  // namespace scandeck
