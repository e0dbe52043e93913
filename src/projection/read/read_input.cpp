#include "projection/read/read_input.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/outline.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck::projection {
namespace {

/// V points down the plane, or along Y if it is level, so that the pictures are never mirrored.
Transform read_plane(const Setting& scenario, const Setting& location) {
  Vec3 point{0, 0, scenario.number_or("plane_z", 0)};
  Vec3 normal{0, 0, 1};
  const Vec3 camera = read_vector(location);
  if (scenario.find("plane")) {
    const Setting plane = scenario.one_of({"plane", "plane_z"});
    plane.allow({"point", "normal"});
    point = read_vector_or(plane, "point");
    normal = normalized(read_vector(plane.at("normal")));
    if (normal == Vec3())
      plane.at("normal").fail("the normal has no direction", "Use [0, 1, 0] for a side-on game.");
    if (dot(camera - point, normal) < 0) normal = -normal;
  }
  if (dot(camera - point, normal) <= 0)
    location.fail("the camera is not above the gameplay plane",
                  "Move it off the plane, to a Z greater than any plane_z.");
  const Vec3 down =
      length(normal.xy()) < 1e-12 ? Vec3{0, 1, 0} : normalized(normal * normal.z - Vec3{0, 0, 1});
  return {{cross(down, normal), down, normal}, normal * dot(point, normal)};
}

Camera read_camera(const Setting& setting, const Transform& plane) {
  const Vec3 location = read_vector(setting.at("location"));
  Camera camera{plane.inverse() * location,
                {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}},
                setting.number_or("fov", 90, {.low = 0.01, .high = 170})};
  camera.near = setting.number_or("near", camera.near, {.low = 0.01});
  if (const auto resolution = setting.find("resolution")) {
    const std::vector<double> size =
        resolution->numbers(2, "[width, height]", {.low = 16, .high = 32768});
    camera.resolution = {size[0], size[1]};
  }
  if (!setting.find("rotation") && !setting.find("look_at")) return camera;
  const Setting aim = setting.one_of({"rotation", "look_at"});
  if (aim.key() == "rotation") {
    camera.axes = plane.axes.transposed() * axes_of(read_rotation(setting));
  } else {
    const Vec3 forward = normalized(read_vector(aim) - location);
    const Vec3 right =
        length(forward.xy()) < 1e-12 ? plane.axes.x : normalized(cross({0, 0, 1}, forward));
    camera.axes = plane.axes.transposed() * Axes{forward, right, cross(forward, right)};
  }
  if (!camera.point_at(camera.resolution / 2))
    aim.fail("the camera does not look toward the gameplay plane",
             "A top-down camera has a pitch below 0, such as [-60, 0, 0].");
  return camera;
}

Motion read_camera_motion(const Setting& setting, const ProjectionInput& input) {
  if (!setting.find("follow")) return read_motion(setting);
  Motion motion =
      setting.one_of({"follow", "velocity", "path"}).choice(input.bodies, "body").motion;
  motion.spin = {};
  return motion;
}

void read_layers(const Setting& scenario, std::span<const Setting> bodies, ProjectionInput& input) {
  std::vector<std::string> names;
  for (const Setting& body : bodies) {
    const std::string name = body.text_or("layer", "default");
    input.layers.push_back(
        static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
    if (input.layers.back() == names.size()) names.push_back(name);
    if (names.size() > 1000)
      body.fail("there are more than 1000 layers, which is the limit", "Let bodies share layers.");
  }
  const auto layers = scenario.find("layers");
  if (!layers) return;
  input.meets.assign(names.size(), std::vector<bool>(names.size()));
  for (const Setting& pair : layers->items(1)) {
    const std::vector<Setting> two = pair.items(2);
    if (two.size() > 2)
      pair.fail("a pair has two layers",
                R"(List each pair that matters: [["player", "enemy"], ["player", "wall"]].)");
    const std::size_t a = two[0].index_in(names, "layer");
    const std::size_t b = two[1].index_in(names, "layer");
    input.meets[a][b] = input.meets[b][a] = true;
  }
}

Body read_probe(const Loader& loader, const Setting& setting, const Transform& plane) {
  setting.allow({"shape", "height", "rotation"});
  return {read_shape(loader, setting.at("shape")),
          {plane.axes.transposed() * axes_of(read_rotation(setting)),
           {0, 0, setting.number_or("height", 0)}}};
}

}  // namespace

ProjectionInput read_input(const Loader& loader, const Setting& scenario) {
  const Setting camera = scenario.at("camera");
  camera.allow({"location", "rotation", "look_at", "fov", "resolution", "near", "velocity", "path",
                "follow"});
  const std::vector<Setting> bodies = scenario.at("bodies").items(1);
  ProjectionInput input{.plane = read_plane(scenario, camera.at("location")),
                        .bodies = read_moving_actors(loader, bodies, {"layer"}),
                        .tolerance = scenario.number_or("tolerance", 10, positive),
                        .place = camera.place()};
  input.camera = read_camera(camera, input.plane);
  input.camera_motion = read_camera_motion(camera, input);
  read_layers(scenario, bodies, input);
  if (const auto probe = scenario.find("probe"))
    input.probe = read_probe(loader, *probe, input.plane);

  double last_key = input.camera_motion.duration();
  bool moves = input.camera_motion.moves();
  double round = 0;
  for (const Actor& actor : input.bodies) {
    last_key = std::max(last_key, actor.motion.duration());
    moves = moves || actor.motion.moves();
    round += is_round(actor.body) ? 1 : 0;
  }
  input.times = read_frames(scenario, last_key, moves, input.bodies.size());
  // A round outline has about 2 / √precision corners.
  const double crowding = round * static_cast<double>(input.times.size()) / 2e6;
  input.precision = std::clamp(4 * crowding * crowding, fine_outline, drawn_outline);
  for (const double time : input.times) {
    if (input.camera_at(time).location.z <= 0)
      camera.fail(fmt::format("after {} s the camera has passed through the gameplay plane",
                              rounded(time, 3)),
                  "Shorten the duration, or change its motion.");
  }
  return input;
}

}  // namespace hitcheck::projection
