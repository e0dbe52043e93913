#include "sight/report/storey_plan.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "sight/report/level_plan.h"

namespace hitcheck::sight {
namespace {

constexpr Colour other_floor_colour{0xE9EBEF};
constexpr std::array line_styles{
    Style{.line = colours::ink.faded(0.3), .width = 1}, Style{.line = {0x7C8491}, .width = 1.2},
    Style{.line = {0xB5651D}, .width = 2}, Style{.line = colours::ink, .width = 2.4}};

/// The same for all storeys.
double contour_step_of(std::span<const Storey> storeys) {
  double tallest = 0;
  for (const Storey& storey : storeys) tallest = std::max(tallest, storey.z.size());
  return round_step(std::max(tallest / 12, 50.0));
}

}  // namespace

std::string storey_name(std::span<const Storey> storeys, std::size_t index) {
  const std::size_t largest = std::ranges::max(storeys, {}, &Storey::spans).spans;
  const auto ground = static_cast<std::size_t>(
      std::ranges::find_if(storeys,
                           [&](const Storey& storey) { return 2 * storey.spans >= largest; }) -
      storeys.begin());
  if (index == ground) return "Ground floor";
  return index > ground ? fmt::format("Upper floor {}", index - ground)
                        : fmt::format("Lower floor {}", ground - index);
}

StoreyPlan::StoreyPlan(const SightInput& input, const MappedFloor& floor,
                       std::span<const Storey> storeys, std::size_t index)
    : input_(input),
      floor_(floor),
      storeys_(storeys),
      index_(index),
      contour_step_(contour_step_of(storeys)) {
  constexpr std::size_t most_heights = 12;
  const Floor& used = floor.used;
  // Floors are often at round heights, which must not flicker between two bands.
  const auto band_of = [&](SpanId span) {
    return std::floor((used.spans[span].z + 7) / contour_step_);
  };
  std::vector<bool> between_contours(used.spans.size());
  for (SpanId span = 0; span < used.spans.size(); ++span) {
    const FloorSpan& own = used.spans[span];
    if (!storey().holds(own.z) || shown(own.cell) != span) continue;
    between_contours[span] = true;
    for (std::size_t side = 0; side < 4; ++side) {
      const SpanId next = own.next[side];
      if (next != no_span &&
          (side > 1 || used.spans[next].z == own.z || band_of(next) == band_of(span)))
        continue;
      if (next != no_span) between_contours[span] = false;
      const Vec3 feet = used.point(span);
      const Vec2 half = cell_sides[side] * (used.grid.cell / 2);
      lines_[next == no_span ? edge_at(feet, cell_sides[side]) : contour].push_back(
          {feet.xy() + half - perpendicular(half), feet.xy() + half + perpendicular(half)});
    }
  }
  if (!lines_[contour].empty() || storey().z.size() > default_step_height)
    terraces_ = largest_parts(used, connected_parts(used, between_contours), most_heights);
}

SpanId StoreyPlan::shown(std::size_t cell) const {
  const SpanId span = floor_.used.below(cell, storey().z.high + 1e-6);
  return span != no_span && storey().holds(floor_.used.spans[span].z) ? span : no_span;
}

bool StoreyPlan::is_left_out(std::size_t cell) const {
  const Floor& left_out = floor_.left_out;
  if (left_out.spans.empty() || shown(cell) != no_span) return false;
  const SpanId span =
      left_out.below(cell, index_ + 1 < storeys_.size() ? storeys_[index_ + 1].z.low : infinity);
  return span != no_span && (index_ == 0 || left_out.spans[span].z >= storey().z.low);
}

StoreyPlan::Line StoreyPlan::edge_at(Vec3 feet, Vec2 side) const {
  const auto meets = [&](double height) {
    return input_.level.world
        .cast({feet + Vec3{0, 0, height}, at_height(side, 0)}, floor_.used.grid.cell + 30)
        .has_value();
  };
  if (meets(input_.eye_height)) return wall;
  return meets(input_.agent.max_step + 0.1) ? cover : drop;
}

bool StoreyPlan::is_under(Vec3 point) const {
  const Floor& used = floor_.used;
  const auto cell = used.grid.cell_at(point.xy());
  const SpanId span = cell ? used.below(*cell, point.z + 1) : no_span;
  return span == no_span ? index_ == 0 : storey().holds(used.spans[span].z);
}

void StoreyPlan::draw(Map& map, const std::function<Colour(SpanId)>& colour_of) const {
  const Floor& used = floor_.used;
  map.shade(used.grid, [&](std::size_t cell) {
    const SpanId span = shown(cell);
    if (span != no_span) return colour_of(span);
    return used.first[cell] == used.first[cell + 1] ? colours::none : other_floor_colour;
  });
  if (!floor_.left_out.spans.empty())
    map.hatch(used.grid, left_out_colour, [&](std::size_t cell) { return is_left_out(cell); });
  if (storey().z.size() < input_.eye_height / 2)
    draw_solids(map, input_.level.world, storey().usual_z + input_.eye_height);
  for (std::size_t line = 0; line < lines_.size(); ++line)
    map.stroke(lines_[line], line_styles[line]);
}

void StoreyPlan::label_heights(Map& map) const {
  constexpr double least_pixels = 30;
  for (const FloorPiece& terrace : terraces_) {
    if (std::sqrt(terrace.area) > least_pixels * map.centimetres_per_pixel())
      map.label(Rect{terrace.middle.xy(), terrace.middle.xy()}, "Z " + rounded(terrace.middle.z, 0),
                colours::quiet_ink);
  }
}

std::vector<LegendEntry> StoreyPlan::legend(std::span<const StoreyPlan> plans) {
  const std::array<std::string, 4> names{
      fmt::format("Contour, every {}", length_text(plans.front().contour_step_)), "Drop or edge",
      "Cover, below the eye", "Wall"};
  std::vector<LegendEntry> legend;
  for (std::size_t line = names.size(); line-- > 0;) {
    if (std::ranges::any_of(plans,
                            [&](const StoreyPlan& plan) { return !plan.lines_[line].empty(); }))
      legend.push_back({names[line], Swatch::line, line_styles[line]});
  }
  if (plans.front().storeys_.size() > 1)
    legend.push_back({"Other storeys", Swatch::area, {.fill = other_floor_colour}});
  if (!plans.front().floor_.left_out.spans.empty())
    legend.push_back({"Floor that is left out", Swatch::hatch, {.fill = left_out_colour}});
  return legend;
}

}  // namespace hitcheck::sight
