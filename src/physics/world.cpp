#include "physics/world.h"

#include <map>

#include "geometry/slice.h"
#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

Vec3 facing(Vec3 normal, const Ray& ray) {
  return dot(normal, ray.direction) > 0 ? -normal : normal;
}

void keep_first(std::optional<std::size_t>& first, std::size_t body) {
  first = std::min(first.value_or(body), body);
}

}  // namespace

World::World(std::span<const Body> bodies) {
  std::vector<std::size_t> doubtful;
  for (std::uint32_t body = 0; body < bodies.size(); ++body) {
    if (is_round(bodies[body])) {
      rounds_.push_back({RoundBody(bodies[body]), bodies[body], bounds_of(bodies[body]), body,
                         static_cast<std::uint32_t>(volumes_.size())});
      volumes_.push_back({rounds_.back().bounds, body, Winding::outward, false});
    }
    for (const Mesh& mesh : world_meshes(bodies[body])) add_mesh(mesh, body, doubtful);
  }
  std::vector<Aabb> boxes;
  boxes.reserve(faces_.size() + rounds_.size());
  for (const Face& face : faces_) boxes.push_back(bounds_of(face.triangle));
  for (const Round& round : rounds_) boxes.push_back(round.bounds);
  for (const Aabb& box : boxes) bounds_.add(box);
  parts_ = BoxTree(boxes);

  boxes.clear();
  for (const Volume& volume : volumes_) boxes.push_back(volume.bounds);
  volume_tree_ = BoxTree(boxes);
  for (const std::size_t index : doubtful) volumes_[index].hollow = !stands_alone(index);
}

void World::add_mesh(const Mesh& mesh, std::uint32_t body, std::vector<std::size_t>& doubtful) {
  const std::size_t first = faces_.size();
  for (const Mesh::Face& face : mesh.faces)
    faces_.push_back({mesh.triangle(face), body, no_volume});
  for (const Shell& shell : closed_shells(mesh)) {
    const bool inward = shell.winding == Winding::inward;
    if (inward && shell.convex) doubtful.push_back(volumes_.size());
    for (const std::uint32_t face : shell.faces)
      faces_[first + face].volume = static_cast<std::uint32_t>(volumes_.size());
    volumes_.push_back({shell.bounds, body, shell.winding, inward});
  }
}

/// Whether nothing stands in the volume, and it is no cavity in another of the same body.
bool World::stands_alone(std::size_t index) const {
  const Volume& volume = volumes_[index];
  bool alone = true;
  volume_tree_.overlapping(volume.bounds, [&](std::size_t other) {
    if (other != index && volumes_[other].body == volume.body &&
        volumes_[other].bounds.holds(volume.bounds))
      alone = false;
  });
  const auto is_own_or_outside = [&](std::size_t part) {
    const Aabb box =
        part < faces_.size() ? bounds_of(faces_[part].triangle) : round_of(part).bounds;
    return volume_of(part) == index || !volume.bounds.grown(-1).holds({box.centre(), box.centre()});
  };
  return alone && std::ranges::all_of(parts_in(volume.bounds), is_own_or_outside);
}

template <class Found>
void World::cross_part(std::size_t part, const Ray& ray, double range, Found found) const {
  if (part < faces_.size()) {
    const Face& face = faces_[part];
    const auto at = crossing(ray, face.triangle);
    if (at && *at >= 0 && *at <= range) {
      const Vec3 front = normalized(area_normal(face.triangle));
      found(RayHit{*at, facing(front, ray), face.body, part, dot(front, ray.direction) > 0});
    }
    return;
  }
  const Round& round = round_of(part);
  const auto inside = round.solid.span(ray);
  if (!inside) return;
  for (const double at : {inside->low, inside->high}) {
    if (at >= 0 && at <= range)
      found(RayHit{at, facing(round.solid.normal_at(ray.at(at)), ray), round.body, part});
  }
}

std::optional<RayHit> World::cast(const Ray& ray, double range) const {
  std::optional<RayHit> best;
  parts_.along(ray, range, [&](std::size_t part) {
    cross_part(part, ray, range, [&](const RayHit& hit) {
      const bool tie = best && std::abs(hit.distance - best->distance) <= touching;
      if (!best || (tie ? std::pair(hit.body, part) < std::pair(best->body, best->part)
                        : hit.distance < best->distance)) {
        best = hit;
      }
    });
    return best ? best->distance + touching : range;
  });
  return best;
}

std::optional<RayHit> World::between(Vec3 from, Vec3 to) const {
  const double distance = length(to - from);
  return distance < 0.01 ? std::nullopt : cast({from, (to - from) / distance}, distance - 0.01);
}

std::vector<std::size_t> World::parts_in(const Aabb& region) const {
  std::vector<std::size_t> parts;
  parts_.overlapping(region, [&](std::size_t part) { parts.push_back(part); });
  std::ranges::sort(parts);
  return parts;
}

std::vector<Wall> World::section(double z, const Rect& region) const {
  std::vector<Wall> walls;
  for (const std::size_t part : parts_in({at_height(region.low, z), at_height(region.high, z)})) {
    if (part < faces_.size()) {
      if (const auto cut = slice(faces_[part].triangle, z))
        walls.push_back({*cut, faces_[part].body});
      continue;
    }
    const Round& round = round_of(part);
    const Polygon rim = slice_round(round.source, z);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      walls.push_back({{rim[i], rim[(i + 1) % rim.size()]}, round.body});
    }
  }
  std::ranges::stable_sort(walls, {}, &Wall::body);
  return walls;
}

bool World::encloses(std::size_t index, Vec3 point) const {
  // No level is built along this direction, so the ray passes through no edge.
  const Ray ray{point, normalized(Vec3{0.137035999, 0.271828183, 1})};
  const double range = length(volumes_[index].bounds.high - volumes_[index].bounds.low);
  bool inside = false;
  parts_.along(ray, range, [&](std::size_t part) {
    if (volume_of(part) == index) {
      cross_part(part, ray, range, [&](const RayHit& /*hit*/) { inside = !inside; });
    }
    return range;
  });
  return inside;
}

std::optional<std::size_t> World::solid_at(Vec3 point) const {
  std::map<std::size_t, int> depth;  // By body: solids entered, less the cavities.
  volume_tree_.overlapping({point, point}, [&](std::size_t index) {
    const Volume& volume = volumes_[index];
    if (encloses(index, point)) depth[volume.body] += volume.hollow ? -1 : 1;
  });
  std::optional<std::size_t> first;
  for (const auto& [body, count] : depth) {
    if (count > 0) keep_first(first, body);
  }
  return first;
}

std::optional<std::size_t> World::body_near(Vec3 point, double reach) const {
  const Convex probe = Convex::swept_sphere(point, point, reach);
  std::optional<std::size_t> first;
  for (const std::size_t part : parts_in(probe.bounds())) {
    if (part < faces_.size()) {
      const Face& face = faces_[part];
      if (distance(probe, Convex::of_triangle(face.triangle)) <= 0) keep_first(first, face.body);
    } else {
      const Round& round = round_of(part);
      if (distance(probe, convex_pieces(round.source).front()) <= 0) keep_first(first, round.body);
    }
  }
  return first;
}

}  // namespace hitcheck
