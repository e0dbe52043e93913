#include "projection/read/read_input.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "geometry/outline.h"
#include "load/scenario_keys.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_frames.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"

namespace hitcheck::projection {
namespace {

struct PlaneKeys : ObjectKeys {
  PlaneKeys() : ObjectKeys("plane") {}
  Key<Vec3> point{this, "point", takes::vector(), Vec3(), "Any point of the plane."};
  Key<Vec3> normal{this, "normal", takes::vector({}), required, "For a side-on game, `[0, 1, 0]`."};
};

struct CameraKeys : ObjectKeys {
  CameraKeys() : ObjectKeys("camera", {&motion_keys()}) {}
  Key<Vec3> location{this, "location", takes::vector(), required, "Off the plane."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), by_default("straight at the plane"),
                        "Which way it looks."};
  Key<Vec3> look_at{this, "look_at", takes::vector(), omissible,
                    "In place of a rotation: the point in the middle of the screen."};
  Key<double> fov{this, "fov", takes::degrees({.low = 0.01, .high = 170}), Camera().fov,
                  "The field of view across the screen's width."};
  Key<Vec2> resolution{this, "resolution",
                       takes::pair("[width, height]", "pixels", {.low = 16, .high = 32768}),
                       Camera().resolution, "Of the screen."};
  Key<double> near{this, "near", takes::centimetres({.low = 0.01}), Camera().near,
                   "The distance to the near plane."};
  Key<std::string> follow{
      this, "follow", takes::text(), omissible,
      "In place of a motion: the name of a body from which it keeps its offset."};
};

struct BodyKeys : ObjectKeys {
  BodyKeys() : ObjectKeys("body", {&moving_actor_keys()}) {}
  Key<std::string> layer{this, "layer", takes::text(), "default", "Its name in `layers`."};
};

struct ScreenProbeKeys : ObjectKeys {
  ScreenProbeKeys() : ObjectKeys("screen_probe") {}
  Key<Setting> shape{this, "shape", takes::object(shape_keys()), required, "Its body."};
  Key<double> height{this, "height", takes::centimetres(), 0,
                     "How far its centre is off the plane."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), Rotator(),
                        "How it is turned, in the world."};
};

struct ProjectionKeys : ObjectKeys {
  ProjectionKeys() : ObjectKeys("projection", {&keys<ScenarioKeys>(), &frame_keys()}) {}
  Key<Setting> camera{this, "camera", takes::object(keys<CameraKeys>()), required,
                      "The game's perspective camera."};
  Key<double> plane_z{this, "plane_z", takes::centimetres(), 0,
                      "The height of a level gameplay plane."};
  Key<Setting> plane{this, "plane", takes::object(keys<PlaneKeys>()), omissible,
                     "In place of `plane_z`: any other plane."};
  Key<std::vector<Setting>> bodies{this, "bodies",
                                   takes::list_of(takes::object(keys<BodyKeys>()), 1), required,
                                   "The things that collide."};
  Key<std::vector<Located<std::vector<Located<std::string>>>>> layers{
      this, "layers",
      takes::list_of(takes::located(takes::list_of(takes::located(takes::text()), 2)), 1),
      by_default("all"), R"(The pairs of layers that matter, such as `[["player", "enemy"]]`.)"};
  Key<double> tolerance{this, "tolerance", takes::centimetres(positive), 10,
                        "How far a body may be drawn from where it collides."};
  Key<Setting> probe{this, "probe", takes::object(keys<ScreenProbeKeys>()),
                     by_default("the body that reaches farthest off the plane"),
                     "The body whose error the heat map shows."};
};

/// V points down the plane, or along Y if it is level, so that the pictures are never mirrored.
Transform read_plane(const Setting& scenario, const Setting& setting) {
  const auto& key = keys<ProjectionKeys>();
  Vec3 point{0, 0, key.plane_z.of(scenario)};
  Vec3 normal{0, 0, 1};
  const Vec3 camera = keys<CameraKeys>().location.of(setting);
  if (const auto plane = key.plane.find(scenario)) {
    at_most_one_of(scenario, {&key.plane, &key.plane_z});
    point = keys<PlaneKeys>().point.of(*plane);
    normal = normalized(keys<PlaneKeys>().normal.of(*plane));
    if (normal == Vec3())
      keys<PlaneKeys>().normal.at(*plane).fail("the normal has no direction",
                                               "Use [0, 1, 0] for a side-on game.");
    if (dot(camera - point, normal) < 0) normal = -normal;
  }
  if (dot(camera - point, normal) <= 0)
    keys<CameraKeys>().location.at(setting).fail(
        "the camera is not above the gameplay plane",
        "Move it off the plane, to a Z greater than any plane_z.");
  const Vec3 down =
      length(normal.xy()) < 1e-12 ? Vec3{0, 1, 0} : normalized(normal * normal.z - Vec3{0, 0, 1});
  return {{cross(down, normal), down, normal}, normal * dot(point, normal)};
}

Camera read_camera(const Setting& setting, const Transform& plane) {
  const auto& key = keys<CameraKeys>();
  const Vec3 location = key.location.of(setting);
  Camera camera{plane.inverse() * location,
                {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}},
                key.fov.of(setting),
                key.resolution.of(setting),
                key.near.of(setting)};
  if (!key.rotation.in(setting) && !key.look_at.in(setting)) return camera;
  const KeyInfo& aim = one_of(setting, {&key.rotation, &key.look_at});
  if (&aim == &key.rotation) {
    camera.axes = plane.axes.transposed() * axes_of(key.rotation.of(setting));
  } else {
    const Vec3 forward = normalized(key.look_at.of(setting) - location);
    const Vec3 right =
        length(forward.xy()) < 1e-12 ? plane.axes.x : normalized(cross({0, 0, 1}, forward));
    camera.axes = plane.axes.transposed() * Axes{forward, right, cross(forward, right)};
  }
  if (!camera.point_at(camera.resolution / 2))
    aim.at(setting).fail("the camera does not look toward the gameplay plane",
                         "A top-down camera has a pitch below 0, such as [-60, 0, 0].");
  return camera;
}

Motion read_camera_motion(const Setting& setting, const ProjectionInput& input) {
  const auto& follow = keys<CameraKeys>().follow;
  if (!follow.in(setting)) return read_motion(setting);
  for (const KeyInfo* own : motion_keys().all()) at_most_one_of(setting, {&follow, own});
  Motion motion = follow.at(setting).choice(input.bodies, "body").motion;
  motion.spin = {};
  return motion;
}

void read_layers(const Setting& scenario, std::span<const Setting> bodies, ProjectionInput& input) {
  std::vector<std::string> names;
  for (const Setting& body : bodies) {
    input.layers.push_back(add_unique(names, keys<BodyKeys>().layer.of(body)));
    if (names.size() > 1000)
      body.fail("there are more than 1000 layers, which is the limit", "Let bodies share layers.");
  }
  const auto layers = keys<ProjectionKeys>().layers.find(scenario);
  if (!layers) return;
  input.meets.assign(names.size(), std::vector<bool>(names.size()));
  for (const auto& [two, pair] : *layers) {
    if (two.size() > 2)
      pair.fail("a pair has two layers",
                R"(List each pair that matters: [["player", "enemy"], ["player", "wall"]].)");
    const std::size_t a = two[0].source.index_in(names, "layer");
    const std::size_t b = two[1].source.index_in(names, "layer");
    input.meets[a][b] = input.meets[b][a] = true;
  }
}

Body read_probe(const Loader& loader, const Setting& setting, const Transform& plane) {
  const auto& key = keys<ScreenProbeKeys>();
  return {read_shape(loader, key.shape.of(setting)),
          {plane.axes.transposed() * axes_of(key.rotation.of(setting)),
           {0, 0, key.height.of(setting)}}};
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<ProjectionKeys>();
}

ProjectionInput read_input(const Loader& loader, const Setting& scenario) {
  const auto& key = keys<ProjectionKeys>();
  const Setting camera = key.camera.of(scenario);
  const std::vector<Setting> bodies = key.bodies.of(scenario);
  ProjectionInput input{.plane = read_plane(scenario, camera),
                        .bodies = read_actors(loader, bodies),
                        .tolerance = key.tolerance.of(scenario),
                        .place = camera.place()};
  input.camera = read_camera(camera, input.plane);
  input.camera_motion = read_camera_motion(camera, input);
  read_layers(scenario, bodies, input);
  if (const auto probe = key.probe.find(scenario))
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
