#include "sight/sim/design/cameras.h"

#include <map>

#include "core/random.h"
#include "core/set_cover.h"
#include "sight/sim/floor_sight.h"

namespace hitcheck::sight {
namespace {

constexpr double off_the_wall = 15;

/// At most `most` of them, one drawn from each equal share.
template <class Item>
std::vector<Item> thinned(const std::vector<Item>& items, std::size_t most) {
  Random random(1);
  std::vector<Item> kept(std::min(items.size(), most));
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const std::size_t first = i * items.size() / kept.size();
    kept[i] = items[first + random.below((i + 1) * items.size() / kept.size() - first)];
  }
  return kept;
}

/// Over a span: on the wall at one of its sides, or else under the ceiling or on a pole.
std::optional<Vec3> mount_over(const World& world, const CameraQuestion& question, Vec3 feet,
                               std::optional<Vec2> side, double cell) {
  constexpr double highest_ceiling = 600;
  const auto ceiling =
      world.cast({feet + Vec3{0, 0, 1}, {0, 0, 1}}, std::max(highest_ceiling, question.height));
  Vec3 eye =
      feet +
      Vec3{0, 0, std::min(question.height, ceiling ? ceiling->distance - off_the_wall : infinity)};
  if (side) {
    const auto wall = world.cast({eye, at_height(*side, 0)}, cell + 40);
    if (!wall) return std::nullopt;
    eye = eye + at_height(*side * wall->distance + wall->normal.xy() * off_the_wall, 0);
  } else if (!ceiling && question.mounts != Mounts::anywhere) {
    return std::nullopt;
  }
  return blinding_body(world, {.eye = eye}) ? std::nullopt : std::optional(eye);
}

std::vector<Vec3> mounts_on(const SightInput& input, const CameraQuestion& question,
                            const Floor& floor, const Rect& near) {
  constexpr std::size_t most_places = 700;
  const double spacing = std::max(100.0, std::sqrt(floor.area(floor.spans.size())) / 40);
  std::map<std::array<double, 4>, Vec3> by_patch;
  // Corners come first, since they see most.
  for (const int least_walls : {2, 1, 0}) {
    for (SpanId span = 0; span < floor.spans.size(); ++span) {
      const std::array<SpanId, 4>& next = floor.spans[span].next;
      const Vec3 feet = floor.point(span);
      if (std::min<std::ptrdiff_t>(std::ranges::count(next, no_span), 2) != least_walls ||
          !near.holds({feet.xy(), feet.xy()}) ||
          (least_walls == 0 && question.mounts == Mounts::walls))
        continue;
      const double size = least_walls == 0 ? 2.5 * spacing : spacing;
      const auto side = static_cast<std::size_t>(std::ranges::find(next, no_span) - next.begin());
      const std::array patch{std::floor(feet.x / size), std::floor(feet.y / size),
                             std::floor(feet.z / 200), least_walls == 0 ? 1.0 : 0.0};
      if (by_patch.contains(patch)) continue;
      if (const auto eye = mount_over(input.level.world, question, feet,
                                      side < 4 ? std::optional(cell_sides[side]) : std::nullopt,
                                      floor.grid.cell))
        by_patch[patch] = *eye;
    }
  }
  std::vector<Vec3> places;
  places.reserve(by_patch.size());
  for (const auto& [patch, eye] : by_patch) places.push_back(eye);
  return thinned(places, most_places);
}

struct CameraChoices {
  std::vector<Viewpoint> views;
  std::vector<ElementBits> sees;  // By view, a bit for each target.
};

CameraChoices choices_at(const SightInput& input, const Viewpoint& like,
                         std::span<const Vec3> places, const Floor& floor,
                         std::span<const SpanId> targets, const Work& work) {
  const std::size_t headings =
      like.far_angle >= 360
          ? 1
          : static_cast<std::size_t>(std::clamp(std::ceil(4 * 360 / like.far_angle), 24.0, 72.0));
  CameraChoices all{std::vector(places.size() * headings, like),
                    std::vector(places.size() * headings, ElementBits((targets.size() + 63) / 64))};
  std::atomic<std::size_t> done = 0;
  parallel_for(places.size(), work.jobs, [&](std::size_t place) {
    std::vector<FieldOfView> fields;
    for (std::size_t heading = 0; heading < headings; ++heading) {
      Viewpoint& view = all.views[place * headings + heading];
      view.eye = places[place];
      view.yaw = 360 * static_cast<double>(heading) / static_cast<double>(headings);
      fields.emplace_back(view);
    }
    for (std::size_t i = 0; i < targets.size(); ++i) {
      const Vec3 feet = floor.point(targets[i]);
      const Vec3 point = at_height(
          feet.xy(), input.target_height ? feet.z + *input.target_height : places[place].z);
      if (length((point - places[place]).xy()) > like.far_distance ||
          input.level.world.between(places[place], point))
        continue;
      for (std::size_t heading = 0; heading < headings; ++heading) {
        if (fields[heading].margin(point) < -1e-3)  // One on the very edge is not relied on.
          all.sees[place * headings + heading][i / 64] |= std::uint64_t{1} << (i % 64);
      }
    }
    work.report("trying places for cameras", ++done, places.size());
  });
  return all;
}

std::vector<SpanId> spans_in_state(const CameraPlan& plan, std::uint8_t state) {
  std::vector<SpanId> spans;
  for (SpanId span = 0; span < plan.state.size(); ++span) {
    if (plan.state[span] == state) spans.push_back(span);
  }
  return spans;
}

CameraPlan with_cameras(CameraPlan plan, const FloorSight& sight, std::vector<Viewpoint> cameras) {
  std::vector<SpanId> seen;
  for (const Viewpoint& camera : cameras) {
    sight.find(camera, seen);
    for (const SpanId span : seen) plan.state[span] = plan.state[span] == 0 ? 0 : 2;
  }
  plan.cameras = std::move(cameras);
  plan.seen = static_cast<std::size_t>(std::ranges::count(plan.state, 2));
  return plan;
}

}  // namespace

// The choice is made on a sample of the spots, and then measured on all. If that falls short, the
// sample takes in what was missed, or more of it must be seen.
CameraPlan place_cameras(const SightInput& input, const CameraQuestion& question,
                         const Floor& floor, const Coverage& coverage, const Work& work) {
  constexpr std::size_t sample_size = 4000;
  constexpr int most_rounds = 4;
  CameraPlan empty{.state = std::vector<std::uint8_t>(floor.spans.size())};
  Rect near;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (question.region && !input.regions[*question.region].holds(floor.point(span))) continue;
    empty.state[span] = question.adds && coverage.seen_by[span] > 0 ? 2 : 1;
    near.add(floor.point(span).xy());
    ++empty.wanted;
  }
  const std::vector<Vec3> places =
      question.places.empty()
          ? mounts_on(input, question, floor, near.grown(question.like.far_distance))
          : question.places;
  empty.places = places.size();
  const std::vector<SpanId> unseen = spans_in_state(empty, 1);
  const double enough = std::ceil(question.share * static_cast<double>(empty.wanted) - 1e-9);
  std::vector<SpanId> targets = thinned(unseen, sample_size);
  double part = 1 - (static_cast<double>(empty.wanted) - enough) /
                        static_cast<double>(std::max<std::size_t>(unseen.size(), 1));
  const FloorSight sight(input, floor, {}, work.jobs);
  CameraChoices choices = choices_at(input, question.like, places, floor, targets, work);
  CameraPlan plan;
  for (int round = 0; round < most_rounds; ++round) {
    const auto needed = static_cast<std::size_t>(
        std::ceil(std::max(part, 0.0) * static_cast<double>(targets.size()) - 1e-9));
    const SetCover cover = fewest_sets(choices.sees, needed);
    std::vector<Viewpoint> cameras(cover.chosen.size());
    std::ranges::transform(cover.chosen, cameras.begin(),
                           [&](std::size_t view) { return choices.views[view]; });
    if (round == 0 || question.share == 1) empty.at_least = cover.at_least;

    plan = with_cameras(empty, sight, std::move(cameras));
    plan.at_least = std::min(plan.at_least, plan.cameras.size());
    const double lacking = enough - static_cast<double>(plan.seen);
    if (lacking <= 0 || targets.size() == unseen.size() || cover.covered < needed ||
        round + 1 == most_rounds)
      break;
    if (question.share < 1) {
      // The last choice may have seen more of the sample than it had to.
      part = static_cast<double>(cover.covered) / static_cast<double>(targets.size()) +
             lacking / static_cast<double>(unseen.size()) + 0.002 * (round + 1);
    } else {
      std::ranges::copy(thinned(spans_in_state(plan, 1), sample_size / 4),
                        std::back_inserter(targets));
      choices = choices_at(input, question.like, places, floor, targets, work);
    }
  }
  return plan;
}

std::vector<std::size_t> idle_observers(const SightInput& input, const Coverage& coverage) {
  const std::vector<std::vector<bool>>& sees = coverage.by_observer;
  std::vector<std::uint32_t> still(sees.size() > 1 ? coverage.seen_by.size() : 0);
  for (std::size_t i = 0; i < sees.size(); ++i) {
    for (std::size_t span = 0; span < still.size() && !input.observers[i].moves(); ++span)
      still[span] += sees[i][span] ? 1U : 0U;
  }
  std::vector<std::size_t> idle;
  for (std::size_t i = sees.size(); i-- > 0 && !still.empty();) {
    const std::uint32_t own = input.observers[i].moves() ? 0 : 1;
    bool adds = false;
    for (std::size_t span = 0; span < still.size() && !adds; ++span)
      adds = sees[i][span] && still[span] == own;
    if (adds) continue;
    idle.insert(idle.begin(), i);
    for (std::size_t span = 0; span < still.size(); ++span) still[span] -= sees[i][span] ? own : 0;
  }
  return idle;
}

}  // namespace hitcheck::sight
