#include "sight/sim/plane/fan_audit.h"

#include <set>

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

constexpr double same_point = 0.02;  // Centimetres.

struct Stretch {
  SkippedWall wall;
  Vec2 first_normal;
  Vec2 last_normal;
  bool hit = false;
};

/// Joins each stretch to the next, all the way round, where they meet and `fits` agrees.
template <class Fits>
std::vector<Stretch> joined(const std::vector<Stretch>& stretches, Fits fits) {
  const auto join = [&](Stretch& a, const Stretch& b) {
    if (a.wall.body != b.wall.body ||
        length(a.wall.path.back() - b.wall.path.front()) > same_point || !fits(a, b)) {
      return false;
    }
    a.wall.to = b.wall.to;
    a.wall.path.insert(a.wall.path.end(), b.wall.path.begin() + 1, b.wall.path.end());
    a.wall.leaked_area += b.wall.leaked_area;
    a.last_normal = b.last_normal;
    a.hit = a.hit || b.hit;
    return true;
  };
  std::vector<Stretch> result;
  for (const Stretch& stretch : stretches) {
    if (result.empty() || !join(result.back(), stretch)) result.push_back(stretch);
  }
  if (result.size() > 1 && join(result.back(), result.front())) result.erase(result.begin());
  return result;
}

/// One stretch for each wall sector of the truth.
std::vector<Stretch> wall_stretches(const StarRegion& truth, const FanAudit& audit) {
  std::set<std::pair<std::size_t, Bearing>> hits;
  for (const FanRay& ray : audit.fan.rays) {
    if (!ray.hit) continue;
    const Bearing bearing = bearing_of(sincos_degrees(ray.yaw));
    for (const double lap : {-4, 0, 4}) hits.emplace(ray.hit->body, bearing + lap);
  }
  std::vector<Stretch> stretches;
  auto leak = audit.leaks.begin();
  for (const auto& [from, to, limit] : truth) {
    double leaked = 0;
    for (; leak != audit.leaks.end() && leak->outer.to <= to; ++leak) leaked += leak->area();
    if (!limit.is_wall()) continue;
    const bool hit =
        hits.lower_bound({limit.body, from - 1e-9}) != hits.upper_bound({limit.body, to + 1e-9});
    const Vec2 normal = normalized(limit.wall);
    stretches.push_back({{limit.body, from, to, {limit.point_at(from), limit.point_at(to)}, leaked},
                         normal,
                         normal,
                         hit});
  }
  return stretches;
}

}  // namespace

FanAudit audit_fan(Fan fan, const StarRegion& truth) {
  FanAudit audit{.fan = std::move(fan)};
  audit.region = audit.fan.region();
  audit.leaks = difference(audit.region, truth);
  audit.losses = difference(truth, audit.region);

  // A ray that hits a straight or gently curved face finds all of it.
  const auto smooth = [](const Stretch& a, const Stretch& b) {
    return dot(a.last_normal, b.first_normal) > 0.99;
  };
  std::vector<Stretch> faces = joined(wall_stretches(truth, audit), smooth);
  std::erase_if(faces, [](const Stretch& face) { return face.hit; });
  std::set<std::size_t> missed;
  for (Stretch& piece :
       joined(faces, [](const Stretch& /*a*/, const Stretch& /*b*/) { return true; })) {
    if (length(Rect::around(piece.wall.path).size()) <= same_point) continue;
    missed.insert(piece.wall.body);
    audit.skipped_walls.push_back(std::move(piece.wall));
  }
  std::ranges::stable_sort(audit.skipped_walls, std::greater(), &SkippedWall::leaked_area);
  for (const FanRay& ray : audit.fan.rays) {
    if (ray.hit) missed.erase(ray.hit->body);
  }
  audit.missed_bodies.assign(missed.begin(), missed.end());
  return audit;
}

double area_of(std::span<const Patch> patches) {
  double area = 0;
  for (const Patch& patch : patches) area += patch.area();
  return area;
}

}  // namespace hitcheck::sight
