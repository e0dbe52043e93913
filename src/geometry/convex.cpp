#include "geometry/convex.h"

namespace hitcheck {
namespace {

constexpr std::array<Vec3, 3> unit_triangle{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
constexpr std::array<Vec3, 2> unit_segment{{{0, 0, -1}, {0, 0, 1}}};
constexpr std::array<Vec3, 8> unit_cube{{{-1, -1, -1},
                                         {1, -1, -1},
                                         {-1, 1, -1},
                                         {1, 1, -1},
                                         {-1, -1, 1},
                                         {1, -1, 1},
                                         {-1, 1, 1},
                                         {1, 1, 1}}};

double side(double value) {
  return value < 0 ? -1 : 1;
}

/// Empty for a round core.
std::span<const Vec3> local_corners(const Convex& solid) {
  switch (solid.core) {
    case Convex::Core::segment:
      return unit_segment;
    case Convex::Core::triangle:
      return unit_triangle;
    case Convex::Core::cube:
      return unit_cube;
    default:
      return solid.points;
  }
}

Vec3 local_support(const Convex& solid, Vec3 direction) {
  switch (solid.core) {
    case Convex::Core::cube:
      return {side(direction.x), side(direction.y), side(direction.z)};
    case Convex::Core::cylinder:
      return at_height(normalized(direction.xy()), side(direction.z));
    case Convex::Core::capsule:
      return normalized(direction) + Vec3{0, 0, side(direction.z) * solid.half_axis};
    default:
      return std::ranges::max(local_corners(solid), {}, [&](Vec3 p) { return dot(p, direction); });
  }
}

bool keeps_shape(const Axes& axes) {
  const double scale = dot(axes.x, axes.x);
  const Vec3 uneven{dot(axes.y, axes.y) - scale, dot(axes.z, axes.z) - scale, 0};
  const Vec3 skew{dot(axes.x, axes.y), dot(axes.y, axes.z), dot(axes.z, axes.x)};
  return length(uneven) + length(skew) < 1e-12 * scale;
}

Convex scaled_core(Convex::Core core, const Transform& transform, Vec3 size) {
  return {.core = core, .transform = {transform.axes.scaled(size), transform.origin}};
}

Convex convex_of(const Capsule& capsule, const Transform& transform) {
  const double radius = capsule.radius;
  if (keeps_shape(transform.axes)) {
    const Vec3 tip{0, 0, capsule.half_axis()};
    return Convex::swept_sphere(transform * -tip, transform * tip,
                                radius * length(transform.axes.x));
  }
  Convex result = scaled_core(Convex::Core::capsule, transform, {radius, radius, radius});
  result.half_axis = capsule.half_axis() / radius;
  return result;
}

}  // namespace

Convex Convex::swept_sphere(Vec3 from, Vec3 to, double radius) {
  return {.transform = {{{}, {}, (to - from) / 2}, mix(from, to, 0.5)}, .radius = radius};
}

Convex Convex::of_triangle(const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  return {.core = Core::triangle, .transform = {{b - a, c - a, {}}, a}};
}

Vec3 Convex::core_support(Vec3 direction) const {
  return transform * local_support(*this, transform.axes.transposed() * direction);
}

Aabb Convex::bounds() const {
  if (core == Core::segment) {
    const Vec3 half = absolute(transform.axes.z);
    return Aabb{transform.origin - half, transform.origin + half}.grown(radius);
  }
  Aabb result;
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
    result.add(core_support(axis));
    result.add(core_support(-axis));
  }
  return result.grown(radius);
}

std::vector<Vec3> Convex::corners() const {
  std::vector<Vec3> result;
  if (radius > 0) return result;
  for (const Vec3 corner : local_corners(*this)) result.push_back(transform * corner);
  return result;
}

std::vector<Convex> convex_pieces(const Body& body) {
  if (const auto* box = std::get_if<Box>(&body.shape)) {
    return {scaled_core(Convex::Core::cube, body.transform, box->extent)};
  }
  if (const auto* capsule = std::get_if<Capsule>(&body.shape)) {
    return {convex_of(*capsule, body.transform)};
  }
  if (const auto* cylinder = std::get_if<Cylinder>(&body.shape)) {
    return {scaled_core(Convex::Core::cylinder, body.transform,
                        {cylinder->radius, cylinder->radius, cylinder->half_height})};
  }
  std::vector<Convex> pieces;
  if (const auto* parts = std::get_if<Parts>(&body.shape)) {
    for (const Body& part : *parts->bodies)
      std::ranges::copy(convex_pieces({part.shape, body.transform * part.transform}),
                        std::back_inserter(pieces));
    return pieces;
  }
  if (const auto* hulls = std::get_if<Hulls>(&body.shape)) {
    for (const MeshPtr& hull : hulls->pieces) {
      pieces.push_back(
          {.core = Convex::Core::points, .transform = body.transform, .points = hull->vertices});
    }
    return pieces;
  }
  for (const Mesh& mesh : world_meshes(body)) {
    for (const Mesh::Face& face : mesh.faces)
      pieces.push_back(Convex::of_triangle(mesh.triangle(face)));
  }
  return pieces;
}

Aabb bounds_of(const Body& body) {
  Aabb result;
  for (const Convex& piece : convex_pieces(body)) result.add(piece.bounds());
  return result;
}

}  // namespace hitcheck
