#include "web/window/viewers/map_objects.h"

#include <cstdio>
#include <numeric>
#include <optional>
#include <variant>

#include "web/window/ui/draw.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

// More than these at once would be a blur, and slow. Zooming in shows the rest.
constexpr std::size_t kMaxDrawnPoints = 20'000, kMaxLabels = 200;

ImU32 colour_of(const MapObject& object) {
  constexpr ImU32 kColours[] = {kAccent, kAmber, kBlue, kViolet, kGreen, kRed};
  const std::string& name = object.class_name;
  return kColours[std::accumulate(name.begin(), name.end(), 0U) % std::size(kColours)];
}

const std::string& label_of(const MapObject& object) {
  return object.name.empty() ? object.class_name : object.name;
}

std::string text_of(const MapObject::Property& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  char digits[32];
  std::snprintf(digits, sizeof digits, "%g", std::get<double>(value));
  return digits;
}

std::string describe(const MapObject& object) {
  std::string text;
  for (const std::string& word : {object.name, object.class_name}) {
    if (!word.empty()) text += word + " · ";
  }
  text += object.shape;
  for (const auto& [name, value] : object.properties) text += " · " + name + " " + text_of(value);
  return text;
}

void draw_outline(const ObjectOutline& outline, ImVec2 corner, float scale, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](MapObject::Point point) { return corner + ImVec2(point.x, point.y) * scale; };
  // A dark edge, so that it shows on any tiles.
  for (const auto& [ink, width] :
       {std::pair(with_alpha(kStageFill, 160), dp(3)), {colour, dp(1)}}) {
    for (const MapObject::Point point : outline.path) list.PathLineTo(at(point));
    list.PathStroke(ink, 0, width);
    list.AddCircleFilled(at(outline.path.front()), width / 2 + dp(2), ink, 8);
  }
}

// At the first of its points that is in sight, unless another label is there.
void draw_label(const MapObject& object, const ObjectOutline& outline, ImVec2 corner, float scale,
                std::vector<Area>& labels) {
  const std::string& text = label_of(object);
  if (text.empty() || labels.size() == kMaxLabels) return;
  for (const MapObject::Point point : outline.path) {
    const ImVec2 at = corner + ImVec2(point.x, point.y) * scale;
    const Area label = {std::floor(at.x) + dp(4), std::floor(at.y) - dp(18),
                        text_width(text, Face::kSmall) + dp(6), dp(16)};
    if (visible_part(label) != label) continue;
    if (std::ranges::any_of(labels, [&](Area other) { return other.touches(label); })) return;
    labels.push_back(label);
    fill(label, with_alpha(kStageFill, 200), dp(3));
    draw_text(label, text, {colour_of(object), Face::kSmall, Align::kCentre});
    return;
  }
}

}  // namespace

std::string MapObjects::draw(Area image, float scale, bool hovered) const {
  const ImVec2 corner = top_left(image), pointer = (ImGui::GetMousePos() - corner) / scale;
  std::vector<int> drawn;
  std::optional<int> pointed;
  double nearest = dp(6) / scale;
  std::size_t points = 0;
  for (int i = 0; i < count() && points < kMaxDrawnPoints; ++i) {
    const Area bounds = outlines_[i].bounds;
    const Area place = Area{image.x + bounds.x * scale, image.y + bounds.y * scale,
                            bounds.width * scale, bounds.height * scale}
                           .inset(-dp(4), -dp(4));
    if (visible_part(place).empty()) continue;
    drawn.push_back(i);
    points += outlines_[i].path.size() + 4;  // its dot is worth a few
    draw_outline(outlines_[i], corner, scale, colour_of(objects_[i]));
    probe_control("object " + std::to_string(i + 1), place);
    const double distance = hovered ? outlines_[i].distance_to({pointer.x, pointer.y}) : nearest;
    if (distance < nearest) pointed = i;
    nearest = std::min(nearest, distance);
  }
  std::vector<Area> labels;
  for (const int i : drawn) draw_label(objects_[i], outlines_[i], corner, scale, labels);
  if (!pointed) return "";
  draw_outline(outlines_[*pointed], corner, scale, kBrightText);
  return describe(objects_[*pointed]);
}

}  // namespace scandeck
