#include <fmt/core.h>

#include "combat/report/pictures.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/outline.h"
#include "plot/section.h"

namespace hitcheck::combat {
namespace {

constexpr Style hit_style{.fill = colours::vermilion, .line = colours::paper, .width = 1};
constexpr Style start_style{.line = colours::quiet_ink, .width = 1.2, .dashed = true};

std::vector<Polygon> body_outline(const Combatant& self, Vec2 place) {
  std::vector<Polygon> outlines;
  for (const Convex& piece : std::span(self.hurtbox.pieces).first(self.hurtbox.weak_from))
    outlines.push_back(footprint(
        piece.moved({axes_of(Rotator{0, self.yaw, 0}), at_height(place, 0)}), drawn_outline));
  return outlines;
}

void draw_fighter(Map& map, const Combatant& self, std::span<const Sample> track) {
  const Colour colour = team_colour(self.team);
  const Sample& last = track.back();
  Polygon path;
  for (const Sample& sample : track) path.push_back(sample.place);
  map.draw(body_outline(self, path.front()),
           {.line = colour, .width = start_style.width, .dashed = true});
  map.stroke({path.front(),
              path.front() + axes_of(Rotator{0, self.yaw, 0}).x.xy() * (1.4 * self.hurtbox.radius)},
             {.line = colours::ink, .width = 2});
  map.stroke(path, {.line = colour, .width = 2});
  map.draw(body_outline(self, last.place),
           {.fill = colour.faded(last.hp > 0 ? 0.55 : 0.12), .line = colour});
  map.label(Rect{last.place, last.place}.grown(self.hurtbox.radius),
            last.hp > 0 ? fmt::format("{}, {} HP", self.fighter.name, rounded(last.hp, 0))
                        : self.fighter.name + ", dead");
}

}  // namespace

std::string fight_summary(const Shown& shown) {
  const FightResult& result = shown.result;
  if (result.draw) return "Both sides die, so it is a draw.";
  if (!result.winner)
    return fmt::format("No team wins within {} s.", shortest(shown.setup.duration));
  return fmt::format("Team {} wins after {} s.", quote(shown.setup.teams[*result.winner]),
                     rounded(result.time_to_kill.value_or(0)));
}

std::vector<LegendEntry> team_legend(const FightSetup& setup, std::string_view prefix) {
  std::vector<LegendEntry> legend;
  for (std::size_t team = 0; team < setup.teams.size() && team < 6; ++team)
    legend.push_back({fmt::format("{} {}", prefix, setup.teams[team]),
                      Swatch::area,
                      {.fill = team_colour(team)}});
  return legend;
}

std::string overhead_picture(const Shown& shown, std::vector<std::string> advice) {
  const FightSetup& setup = shown.setup;
  Rect area;
  for (std::size_t i = 0; i < setup.fighters.size(); ++i) {
    for (const Sample& sample : shown.recording.tracks[i])
      area.add(Rect{sample.place, sample.place}.grown(setup.fighters[i].hurtbox.extent + 80));
  }
  Captions captions{
      shown.title + " from overhead",
      fight_summary(shown) + " Each fighter is shown with its path, as it is at the end.",
      team_legend(setup, "Team"), std::move(advice)};
  captions.legend.insert(captions.legend.end(),
                         {{"Start, with its facing", Swatch::area, start_style},
                          {"Where a hit was taken", Swatch::dot, hit_style}});
  if (setup.level) captions.legend.push_back({"Level", Swatch::area, wall_style});
  Figure figure(captions, Map::frame_size(area, 1100, {420, 860}));
  Map map(figure.canvas(), figure.content(), area);
  if (setup.level) draw_section(map, setup.level->world, setup.fighters.front().location.z);
  for (std::size_t i = 0; i < setup.fighters.size(); ++i)
    draw_fighter(map, setup.fighters[i], shown.recording.tracks[i]);
  std::set<std::pair<double, double>> marked;
  for (const Event& event : shown.recording.events) {
    const auto* hit = std::get_if<events::Hit>(&event.detail);
    const double cell = 3 * map.centimetres_per_pixel();
    if (hit != nullptr &&
        marked.emplace(std::round(hit->place.x / cell), std::round(hit->place.y / cell)).second)
      map.dot(hit->place.xy(), hit_style);
  }
  map.finish();
  return figure.canvas().png();
}

}  // namespace hitcheck::combat
