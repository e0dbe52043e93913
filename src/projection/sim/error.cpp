#include "projection/sim/error.h"

#include "core/parallel.h"
#include "core/wording.h"
#include "geometry/trig.h"
#include "projection/sim/outlines.h"

namespace hitcheck::projection {
namespace {

std::vector<Vec3> body_landmarks(const Body& body) {
  std::vector<Vec3> points;
  for (const Convex& piece : convex_pieces(body))
    std::ranges::copy(landmarks_of(piece), std::back_inserter(points));
  return points;
}

/// Infinite at the camera's height.
double shift_of(Vec3 point, Vec3 camera) {
  if (point.z >= camera.z) return infinity;
  return length((point - camera).xy()) * std::abs(point.z) / (camera.z - point.z);
}

std::optional<Error> error_at(std::span<const Vec3> points, Vec2 offset, const Camera& camera) {
  const Vec3 relative = camera.location - at_height(offset, 0);
  const Vec3 worst = *std::ranges::max_element(points, {}, [&](Vec3 point) {
    return shift_of(point, relative);
  }) + at_height(offset, 0);
  if (worst.z > camera.location.z - camera.near) return std::nullopt;
  return Error{shift_of(worst, camera.location),
               camera.pixels_between(worst.xy(), camera.on_plane(worst))};
}

/// The given probe, or else the body that reaches farthest from the plane and not to the camera.
std::pair<std::string, std::vector<Vec3>> probe_of(const ProjectionInput& input,
                                                   std::span<const std::optional<Error>> errors) {
  if (input.probe) return {"the probe", body_landmarks(*input.probe)};
  std::pair<double, std::size_t> farthest(-1, 0);
  for (std::size_t body = 0; body < errors.size(); ++body) {
    const Aabb bounds = bounds_of(input.body_at(body, 0));
    const double reach = std::max(bounds.high.z, -bounds.low.z);
    if (errors[body] && reach > farthest.first) farthest = {reach, body};
  }
  Body body = input.body_at(farthest.second, 0);
  body.transform.origin = body.transform.origin - at_height(bounds_of(body).centre().xy(), 0);
  return {quote(input.bodies[farthest.second].name), body_landmarks(body)};
}

ScreenMap map_screen(const Camera& camera, std::string name, std::span<const Vec3> probe,
                     int jobs) {
  ScreenMap map{Grid::covering({{}, camera.resolution},
                               std::max(camera.resolution.x, camera.resolution.y) / 192),
                std::move(name)};
  map.errors.resize(map.cells.size());
  parallel_for(map.cells.rows, jobs, [&](std::size_t row) {
    for (std::size_t cell = row * map.cells.columns; cell < (row + 1) * map.cells.columns; ++cell) {
      if (const auto point = camera.point_at(map.cells.centre(cell)))
        map.errors[cell] = error_at(probe, *point, camera);
    }
  });
  for (const std::optional<Error>& error : map.errors) {
    if (error)
      map.worst = {std::max(map.worst.centimetres, error->centimetres),
                   std::max(map.worst.pixels, error->pixels)};
  }
  return map;
}

Vec3 focus_of(const Camera& camera) {
  return camera.location - camera.axes.x * (camera.location.z / camera.axes.x.z);
}

/// What the error is judged on, each where it would be if the camera had stayed at rest.
std::vector<Vec3> judged_points(const ProjectionInput& input, std::span<const Vec3> probe) {
  const std::size_t stride =
      std::max<std::size_t>(input.times.size() * input.bodies.size() / 20'000, 1);
  std::vector<Vec3> points;
  for (std::size_t frame = 0; frame < input.times.size(); frame += stride) {
    const Camera camera = input.camera_at(input.times[frame]);
    const Transform to_rest = Transform{input.camera.axes, input.camera.location} *
                              Transform{camera.axes, camera.location}.inverse();
    for (std::size_t index = 0; index < input.bodies.size(); ++index) {
      const Body body = input.body_at(index, input.times[frame]);
      if (!camera.shows(bounds_of(body).centre().xy())) continue;
      for (const Vec3 point : body_landmarks(body))
        points.push_back(at_height((to_rest * point).xy(), point.z));
    }
  }
  for (const Vec2 corner : corners_of({{}, input.camera.resolution})) {
    const auto place = input.camera.point_at(corner);
    for (std::size_t i = 0; input.probe && place && i < probe.size(); ++i)
      points.push_back(probe[i] + at_height(*place, 0));
  }
  return points;
}

double worst_shift(std::span<const Vec3> points, Vec3 camera) {
  double worst = 0;
  for (const Vec3 point : points) worst = std::max(worst, shift_of(point, camera));
  return worst;
}

/// How far from the focus along `back` the camera must be for every point, if any distance will do.
/// A point that passes does so from further off too, so a sample rules most of them out.
std::optional<double> least_distance(const ProjectionInput& input, std::span<const Vec3> points,
                                     Vec3 back) {
  constexpr std::size_t stride = 101;
  const Vec3 focus = focus_of(input.camera);
  const double now = length(focus - input.camera.location);
  std::vector<Vec3> sample;
  for (std::size_t i = stride; i < points.size(); i += stride) sample.push_back(points[i]);
  const std::optional<double> at_least = sample.empty() ? now : least_distance(input, sample, back);
  if (!at_least) return std::nullopt;
  std::vector<Vec3> failing;
  std::ranges::copy_if(points, std::back_inserter(failing), [&](Vec3 point) {
    return shift_of(point, focus + back * *at_least) > input.tolerance;
  });
  const auto passes = [&](double distance) {
    return worst_shift(failing, focus + back * distance) <= input.tolerance;
  };
  Interval distance{*at_least, *at_least};
  for (; !passes(distance.high); distance = {distance.high, 2 * distance.high}) {
    if (distance.high > 2000 * now) return std::nullopt;
  }
  while (distance.size() > 0.01) {
    const double middle = mix(distance.low, distance.high, 0.5);
    (passes(middle) ? distance.high : distance.low) = middle;
  }
  return distance.high;
}

/// Backs away from the focus, and narrows the view to keep its width there.
std::optional<CameraFix> backed_away(const ProjectionInput& input, std::span<const Vec3> points,
                                     const Axes& axes) {
  const Vec3 focus = focus_of(input.camera);
  const double now = length(focus - input.camera.location);
  const std::optional<double> distance = least_distance(input, points, -axes.x);
  if (!distance) return std::nullopt;
  CameraFix fix{input.camera, std::ceil(*distance), axes.x == input.camera.axes.x};
  const Vec2 edge = sincos_degrees(input.camera.fov / 2);
  fix.camera.axes = axes;
  fix.camera.location = focus - axes.x * fix.distance;
  fix.camera.fov = 2 * atan2_degrees({edge.x * fix.distance, edge.y * now});
  return fix;
}

}  // namespace

std::optional<Error> error_of(const Body& body, const Camera& camera) {
  return error_at(body_landmarks(body), {}, camera);
}

ProjectionErrors measure_errors(const ProjectionInput& input, int jobs) {
  ProjectionErrors errors{std::vector<std::optional<Error>>(input.bodies.size())};
  const Camera camera = input.camera_at(0);
  parallel_for(input.bodies.size(), jobs, [&](std::size_t body) {
    errors.bodies[body] = error_of(input.body_at(body, 0), camera);
  });
  auto [name, probe] = probe_of(input, errors.bodies);
  errors.screen = map_screen(camera, std::move(name), probe, jobs);
  const std::vector<Vec3> points = judged_points(input, probe);
  errors.worst = worst_shift(points, input.camera.location);
  if (errors.worst <= input.tolerance) return errors;
  errors.fix = backed_away(input, points, input.camera.axes);
  // From however far, a tilted camera shifts a raised point by its height times the tilt's tangent.
  const Vec3 right = normalized(at_height(input.camera.axes.y.xy(), 0));
  if (!errors.fix)
    errors.fix = backed_away(input, points, {{0, 0, -1}, right, cross({0, 0, -1}, right)});
  return errors;
}

}  // namespace hitcheck::projection
