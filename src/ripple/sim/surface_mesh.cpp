#include "ripple/sim/surface_mesh.h"

#include <map>

#include "geometry/distance.h"
#include "geometry/trig.h"

namespace hitcheck::ripple {
namespace {

/// Distances from the axis and heights, from the bottom's centre to the top's.
std::vector<Vec2> profile_of(const Shape& shape, double spacing) {
  std::vector<Vec2> points;
  const auto line_to = [&](Vec2 end) {
    const Vec2 start = points.back();
    const int steps = static_cast<int>(std::ceil(length(end - start) / spacing));
    for (int i = 1; i <= steps; ++i) points.push_back(mix(start, end, 1.0 * i / steps));
  };
  if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
    const auto [radius, half] = *cylinder;
    points = {{0, -half}};
    for (const Vec2 corner : {Vec2{radius, -half}, {radius, half}, {0, half}}) line_to(corner);
    return points;
  }
  const auto& capsule = std::get<Capsule>(shape);
  const int steps = static_cast<int>(std::ceil(to_radians(90) * capsule.radius / spacing));
  for (int i = 0; i <= steps; ++i)
    points.push_back(sincos_degrees(90.0 * i / steps - 90) * capsule.radius -
                     Vec2{0, capsule.half_axis()});
  line_to({capsule.radius, capsule.half_axis()});
  for (int i = 1; i <= steps; ++i)
    points.push_back(sincos_degrees(90.0 * i / steps) * capsule.radius +
                     Vec2{0, capsule.half_axis()});
  return points;
}

Mesh turned_mesh(const Shape& shape, double longest_edge) {
  const auto* capsule = std::get_if<Capsule>(&shape);
  const Cylinder size = capsule != nullptr ? Cylinder{capsule->radius, capsule->half_axis()}
                                           : std::get<Cylinder>(shape);
  const double around = to_radians(360) * size.radius;
  const double along = around / 2 + 2 * size.half_height;
  const double spacing = std::max({std::min(longest_edge / 1.5, around / 128),
                                   std::sqrt(around * along / 250'000), along / 20'000});
  const auto sides = static_cast<std::uint32_t>(std::max(std::ceil(around / spacing), 12.0));
  const std::vector<Vec2> profile = profile_of(shape, spacing);
  Mesh mesh;
  for (std::uint32_t ring = 0; ring < profile.size(); ++ring) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      mesh.vertices.push_back(
          at_height(sincos_degrees(360.0 * side / sides) * profile[ring].x, profile[ring].y));
      const std::uint32_t here = ring * sides + side;
      const std::uint32_t next = ring * sides + (side + 1) % sides;
      if (ring > 1) mesh.faces.push_back({here - sides, next - sides, next});
      if (ring > 0 && ring + 1 < profile.size()) mesh.faces.push_back({here - sides, next, here});
    }
  }
  return mesh;
}

double longest_edge_of(const Triangle& t) {
  return std::max({length(t[1] - t[0]), length(t[2] - t[1]), length(t[0] - t[2])});
}

}  // namespace

SurfaceMesh::SurfaceMesh(Shape shape, double longest_edge) : shape_(std::move(shape)) {
  if (is_round()) mesh_ = turned_mesh(shape_, longest_edge);
  for (const Mesh& part : world_meshes({shape_})) mesh_.append(part);
  for (const Mesh::Face& face : mesh_.faces) area_ += length(area_normal(mesh_.triangle(face))) / 2;
}

std::vector<Vec3> SurfaceMesh::normals() const {
  const auto key = [](Vec3 vertex) { return std::array{vertex.x, vertex.y, vertex.z}; };
  std::map<std::array<double, 3>, Vec3> sums;
  for (const Mesh::Face& face : mesh_.faces) {
    const Triangle corners = mesh_.triangle(face);
    // Weighted by the angle, so that it does not matter how a face was split.
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 a = corners[(i + 1) % 3] - corners[i];
      const Vec3 b = corners[(i + 2) % 3] - corners[i];
      Vec3& sum = sums[key(corners[i])];
      sum = sum + normalized(cross(a, b)) * atan2_degrees({dot(a, b), length(cross(a, b))});
    }
  }
  std::vector<Vec3> normals;
  normals.reserve(mesh_.vertices.size());
  for (const Vec3 vertex : mesh_.vertices) normals.push_back(normalized(sums[key(vertex)]));
  return normals;
}

double SurfaceMesh::farthest(Vec3 point) const {
  const Vec2 off{length(point.xy()), std::abs(point.z)};
  if (const auto* capsule = std::get_if<Capsule>(&shape_))
    return length(off + Vec2{0, capsule->half_axis()}) + capsule->radius;
  if (const auto* cylinder = std::get_if<Cylinder>(&shape_))
    return length(off + Vec2{cylinder->radius, cylinder->half_height});
  double most = 0;
  for (const Mesh::Face& face : mesh_.faces) {
    for (const Vec3 corner : mesh_.triangle(face))
      most = std::max(most, dot(corner - point, corner - point));
  }
  return std::sqrt(most);
}

double SurfaceMesh::nearest(Vec3 point) const {
  const Vec2 off{length(point.xy()), std::abs(point.z)};
  if (const auto* capsule = std::get_if<Capsule>(&shape_))
    return std::abs(length(Vec2{off.x, std::max(off.y - capsule->half_axis(), 0.0)}) -
                    capsule->radius);
  if (const auto* cylinder = std::get_if<Cylinder>(&shape_)) {
    const Vec2 past = off - Vec2{cylinder->radius, cylinder->half_height};
    return past.x > 0 && past.y > 0 ? length(past) : std::abs(std::max(past.x, past.y));
  }
  double least = infinity;
  for (const Mesh::Face& face : mesh_.faces)
    least = std::min(least, triangle_distance(point, mesh_.triangle(face)));
  return least;
}

double SurfaceMesh::share_beyond(Vec3 point, double radius) const {
  if (farthest(point) <= radius) return 0;
  double within = 0;
  for (const Mesh::Face& face : mesh_.faces)
    within += area_within(mesh_.triangle(face), point, radius);
  return std::max(1 - within / area_, 0.0);
}

double SurfaceMesh::longest_edge() const {
  double longest = 0;
  for (const Mesh::Face& face : mesh_.faces)
    longest = std::max(longest, longest_edge_of(mesh_.triangle(face)));
  return longest;
}

double SurfaceMesh::share_with_edge_over(double size) const {
  double coarse = 0;
  for (const Mesh::Face& face : mesh_.faces) {
    const Triangle triangle = mesh_.triangle(face);
    if (longest_edge_of(triangle) > size * (1 + 1e-9)) coarse += length(area_normal(triangle)) / 2;
  }
  return coarse / area_;
}

}  // namespace hitcheck::ripple
