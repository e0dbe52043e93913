#include "load/scene/backdrops.h"

#include <numeric>

#include "core/add_unique.h"
#include "core/glob.h"
#include "geometry/ray_cast.h"
#include "load/animation/name_words.h"

namespace hitcheck {
namespace {

double size_of(const Aabb& box) {
  return length(box.high - box.low);
}

/// `rest` holds the smaller meshes, and `core` their centres, so that a ground plane adds little.
bool is_backdrop(const PlacedMesh& placed, const Aabb& own, const Aabb& rest, const Aabb& core) {
  if (NameWords(placed.name).has_any("sky skybox skydome skysphere backdrop clouds horizon") &&
      size_of(own) >= size_of(rest))
    return true;
  if (!own.footprint().holds(core.footprint()) || own.high.z <= rest.high.z) return false;
  bool has_lid = false;
  for (const Mesh::Face& face : placed.mesh->faces) {
    Triangle triangle = placed.mesh->triangle(face);
    for (Vec3& corner : triangle) corner = placed.transform * corner;
    // What the level stands on is none.
    const std::optional<double> height =
        crossing({at_height(core.centre().xy(), rest.low.z), {0, 0, 1}}, triangle);
    if (height && *height > -0.1 * size_of(rest) && *height <= rest.high.z - rest.low.z)
      return false;
    has_lid = has_lid || height > 0.0;
  }
  const double height = own.high.z - rest.low.z;
  return has_lid ? size_of(own) >= 3 * size_of(rest) ||
                       height >= std::max(8 * (rest.high.z - rest.low.z),
                                          length(own.footprint().size()) / 6)
                 : size_of(own) >= 3 * size_of(rest);
}

}  // namespace

std::vector<std::size_t> find_backdrops(std::span<const PlacedMesh> meshes) {
  constexpr std::size_t most_tried = 8;
  std::vector<Aabb> boxes(meshes.size());
  for (std::size_t i = 0; i < meshes.size(); ++i) {
    for (const Vec3 vertex : meshes[i].mesh->vertices) boxes[i].add(meshes[i].transform * vertex);
  }
  std::vector<std::size_t> order(meshes.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return size_of(boxes[i]); });
  // Skies may lie one inside another, so the few largest are held against all the others.
  std::vector<std::size_t> most;
  for (std::size_t count = 1; count <= most_tried && count < order.size(); ++count) {
    Aabb rest;
    Aabb core;
    for (const std::size_t other : std::span(order).subspan(count)) {
      rest.add(boxes[other]);
      core.add(boxes[other].centre());
    }
    const std::span<const std::size_t> largest = std::span(order).first(count);
    if (std::ranges::all_of(
            largest, [&](std::size_t i) { return is_backdrop(meshes[i], boxes[i], rest, core); }))
      most.assign(largest.begin(), largest.end());
  }
  for (const std::size_t i : order) {
    if (matches_glob("*nav*mesh*", meshes[i].name) && most.size() + 1 < meshes.size())
      add_unique(most, i);
  }
  return most;
}

}  // namespace hitcheck
