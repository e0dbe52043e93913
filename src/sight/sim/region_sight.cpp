// At each time step the whole body is tested. Between the steps, a lattice of its points is.
#include "sight/sim/region_sight.h"

#include "sight/sim/plane/visible_region.h"
#include "sight/sim/space/prism.h"

namespace hitcheck::sight {
namespace {

class RegionBody {
 public:
  RegionBody(const SightInput& input, const Floor& floor, const Region& region)
      : world_(input.level.world),
        in_plane_(!input.target_height),
        prisms_(prisms_of(region, floor, input.target_height.value_or(0))) {
    for (const Prism& prism : prisms_) bounds_.add(prism.bounds());
  }

  [[nodiscard]] std::optional<Vec3> seen_from(const Viewpoint& viewpoint) const {
    const FieldOfView field(viewpoint);
    const Prism whole{corners_of(bounds_.footprint()), {bounds_.low.z, bounds_.high.z}};
    if (prisms_.size() > 1 && !whole.holds(viewpoint.eye) &&
        !seen_of(as_seen(whole, viewpoint), field))
      return std::nullopt;
    for (const Prism& prism : prisms_) {
      const auto point = seen_of(as_seen(prism, viewpoint), field);
      if (point && counts(prism, *point))
        return blinding_body(world_, viewpoint) ? std::nullopt : point;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Glimpse> first_in(const Leg& leg) const {
    constexpr double most_points = 20'000;
    const Aabb eyes = bounds_of(std::array{leg.from.eye, leg.from.eye + leg.way});
    if (!eyes.footprint().grown(leg.from.range()).overlaps(bounds_.footprint()))
      return std::nullopt;
    double area = 0;
    for (const Prism& prism : prisms_)
      area += 3 * length(prism.bounds().footprint().size()) * prism.z.size();
    LegWatcher watcher(world_, leg);
    const Vec3 rise{0, 0, in_plane_ ? leg.way.z : 0};
    std::optional<Glimpse> first;
    for (const Prism& prism : prisms_) {
      std::vector<Vec3> points;
      as_seen(prism, leg.from).add_points(std::max(std::sqrt(area / most_points), 10.0), points);
      for (const Vec3 point : points) {
        const std::optional<double> share = watcher.first_sight(point, rise);
        const double time = mix(leg.time.low, leg.time.high, share.value_or(0));
        if (share && (!first || time < first->time) && counts(prism, point + rise * *share))
          first = {leg.observer, time, point + rise * *share};
      }
    }
    return first;
  }

 private:
  [[nodiscard]] Prism as_seen(Prism prism, const Viewpoint& viewpoint) const {
    if (in_plane_) prism.z = {viewpoint.plane() - 1, viewpoint.plane()};
    return prism;
  }

  /// In the plane, a point stands for the floor that is next below it.
  [[nodiscard]] bool counts(const Prism& prism, Vec3 point) const {
    return !in_plane_ || stands_over(world_, point, prism.z.low);
  }

  [[nodiscard]] std::optional<Vec3> seen_of(const Prism& prism, const FieldOfView& field) const {
    const Aabb box = prism.bounds();
    if (field.margin(box.centre()) > length(box.high - box.low) / 2) return std::nullopt;
    if (prism.holds(field.eye() - Vec3{0, 0, 0.01})) return field.eye();
    for (Facet& face : prism.faces_toward(field.eye())) {
      if (const auto point = seen_point(world_, field, std::move(face))) return point;
    }
    return std::nullopt;
  }

  const World& world_;
  bool in_plane_;
  std::vector<Prism> prisms_;
  Aabb bounds_;
};

}  // namespace

std::optional<Glimpse> first_glimpse(const SightInput& input, const Floor& floor,
                                     const Region& region, double until) {
  const RegionBody body(input, floor, region);
  std::optional<Glimpse> first;
  const auto is_sooner = [&](double time) { return time < (first ? first->time : until); };
  for (const double time : input.times) {
    for (std::size_t i = 0; i < input.observers.size() && is_sooner(time); ++i) {
      const Observer& observer = input.observers[i];
      if (time > 0 && !observer.moves()) continue;
      for (const Way way : observer.ways_at(time)) {
        if (const auto point = body.seen_from(observer.at(time, way))) first = {i, time, *point};
      }
    }
  }
  for (const Leg& leg : legs_of(input.observers, input.duration())) {
    const auto glimpse = is_sooner(leg.time.low) ? body.first_in(leg) : std::nullopt;
    if (glimpse && is_sooner(glimpse->time)) first = glimpse;
  }
  return first;
}

std::optional<Glimpse> glimpse_in_turn(const SightInput& input, const Floor& floor,
                                       const Region& region) {
  const RegionBody body(input, floor, region);
  for (const Leg& turn : instant_turns_of(input.observers, input.duration())) {
    if (const auto glimpse = body.first_in(turn)) return glimpse;
  }
  return std::nullopt;
}

}  // namespace hitcheck::sight
