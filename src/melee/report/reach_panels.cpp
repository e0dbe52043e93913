#include "melee/report/reach_panels.h"

#include "melee/report/pictures.h"

namespace hitcheck::melee {
namespace {

/// Each band of the colour scale, by its largest miss rate.
constexpr auto miss_bands = std::to_array<Named<double>>({{"Never missed", 0},
                                                          {"Missed in up to 10% of swings", 0.1},
                                                          {"to 25%", 0.25},
                                                          {"to 50%", 0.5},
                                                          {"to 75%", 0.75},
                                                          {"to 100%", 1}});

constexpr Colour ghost_colour = colours::purple;
constexpr Style rim_style{.line = colours::ink, .width = 1.2};
constexpr Style attacker_style{.fill = colours::orange, .line = colours::ink};
constexpr Style tip_style{.line = colours::vermilion, .width = 1.5, .dashed = true};

Colour miss_colour(double rate) {
  return scale_colour(
      static_cast<double>(std::ranges::lower_bound(miss_bands, rate, {}, &Named<double>::value) -
                          miss_bands.begin()) /
      (miss_bands.size() - 1));
}

/// The edges between cells that are touched and cells that are not.
std::vector<Polygon> rim_of(const Grid& grid, const MeleeResult& result) {
  std::vector<Polygon> edges;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (!result.targets[cell].first_contact) continue;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
      const auto next = grid.cell_at(grid.centre(cell) + side * grid.cell);
      const Vec2 middle = grid.centre(cell) + side * (grid.cell / 2);
      if (!next || !result.targets[*next].first_contact)
        edges.push_back({middle - perpendicular(side) * (grid.cell / 2),
                         middle + perpendicular(side) * (grid.cell / 2)});
    }
  }
  return edges;
}

}  // namespace

ReachPanels::ReachPanels(const MeleeInput& input, const Grid& grid, const MeleeResult& result)
    : input_(input), grid_(grid), result_(result), rim_(rim_of(grid, result)) {
  for (int i = 0; i <= 200; ++i)
    tip_.push_back(input.swing->at(mix(input.window.low, input.window.high, i / 200.0)).end.xy());
  extent_ = Rect::around(tip_);
  extent_.add(input.attacker_at(input.window.low));
  for (const Polygon& edge : rim_) extent_.add(Rect::around(edge));
}

std::vector<LegendEntry> ReachPanels::legend() {
  std::vector<LegendEntry> legend;
  legend.reserve(miss_bands.size() + 4);
  for (const auto& [name, most] : miss_bands)
    legend.push_back({std::string(name), Swatch::area, {.fill = miss_colour(most)}});
  legend.insert(legend.end(), {{"Hit, though not touched", Swatch::area, {.fill = ghost_colour}},
                               {"True reach", Swatch::line, rim_style},
                               {"Weapon's end", Swatch::line, tip_style},
                               {"Attacker", Swatch::dot, attacker_style}});
  return legend;
}

void ReachPanels::draw(Map& map, std::span<const Tally> tallies) const {
  std::vector<Colour> shades(tallies.size(), colours::none);
  for (std::size_t cell = 0; cell < tallies.size(); ++cell) {
    if (result_.targets[cell].first_contact) {
      shades[cell] = miss_colour(input_.share(tallies[cell].misses()));
    } else if (tallies[cell].ghosts > 0) {
      shades[cell] = ghost_colour.faded(0.3 + 0.7 * input_.share(tallies[cell].ghosts));
    }
  }
  map.shade(grid_, [&](std::size_t cell) { return shades[cell]; });
  map.stroke(rim_, rim_style);
  draw_walls(map, input_);
  map.stroke(tip_, tip_style);
  map.dot(input_.attacker_at(input_.window.low), attacker_style);
  map.label(tip_.front(), "start", colours::vermilion);
  map.finish();
}

}  // namespace hitcheck::melee
