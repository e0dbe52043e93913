// 50 observers who see 150 m all round, on a floor laid under aurora. The baseline casts one Bullet
// ray to each cell in range. Both are given the floor's spans.
#include "sight_coverage.h"

#include <btBulletCollisionCommon.h>

#include "load/scene/read_shape.h"
#include "measure.h"
#include "physics/bullet_vector.h"
#include "sight/read/read_input.h"
#include "sight/read/read_route.h"
#include "sight/sim/coverage.h"
#include "sight/sim/walkable_floor.h"

namespace hitcheck::bench {
namespace {

constexpr const char* scenario =
    R"({"sight": "plane", "agent_radius": 0, "level": {"file": "real/levels/aurora.obj", "unit": 100,
  "actors": [{"name": "floor", "shape": {"type": "box", "extent": [60000, 60000, 10]}, "location": [50000, 50000, -10]}]},
  "grid": {"cell": 100, "area": [0, 0, 100000, 100000]}})";

struct AnyHit : btCollisionWorld::RayResultCallback {
  btScalar addSingleResult(btCollisionWorld::LocalRayResult& hit,
                           bool /*normal_in_world*/) override {
    m_collisionObject = hit.m_collisionObject;
    return m_closestHitFraction = 0;
  }
};

/// The seconds that the rays take, and how many observers they find for each span.
double cast_to_cells(const Setting& level, const sight::SightInput& input, const Floor& floor,
                     std::vector<std::uint32_t>& seen_by) {
  btTriangleMesh triangles;
  for (const PlacedMesh& placed :
       load_meshes(Loader(), level.at("file").file(), level.at("unit").number()).meshes) {
    for (const Mesh::Face& face : placed.mesh->faces) {
      const Triangle corners = placed.mesh->triangle(face);
      triangles.addTriangle(to_bullet(corners[0]), to_bullet(corners[1]), to_bullet(corners[2]));
    }
  }
  btBvhTriangleMeshShape shape(&triangles, true);
  btCollisionObject object;
  object.setCollisionShape(&shape);
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broad_phase;
  btCollisionWorld world(&dispatcher, &broad_phase, &configuration);
  world.addCollisionObject(&object);
  double seconds = 0;
  for (const sight::Observer& observer : input.observers) {
    std::vector<SpanId> in_range;
    for (SpanId span = 0; span < floor.spans.size(); ++span) {
      if (length(floor.point(span).xy() - observer.eye.xy()) <= observer.far_distance)
        in_range.push_back(span);
    }
    seconds += seconds_of([&] {
      for (const SpanId span : in_range) {
        AnyHit hit;
        world.rayTest(to_bullet(observer.eye),
                      to_bullet(at_height(floor.point(span).xy(), observer.eye.z)), hit);
        seen_by[span] += hit.hasHit() ? 0U : 1U;
      }
    });
  }
  return seconds;
}

}  // namespace

void compare_coverage(const fs::path& shared, std::span<const sight::Viewpoint> eyes,
                      Json& result) {
  const Setting setting =
      Setting::parse(source_from_text(scenario, "bench", {shared / "bench", shared}));
  sight::SightInput input = sight::read_input(Loader(), setting, 1);
  const Floor floor = sight::walkable_floor(input, input.floor.value(), 2, input.findings).used;
  input.exposure_samples = 0;
  for (const sight::Viewpoint& eye : eyes.first(50))
    input.observers.push_back({{.eye = eye.eye, .far_distance = 15000}});
  sight::Coverage coverage;
  const auto on_threads = [&](int jobs) {
    return [&, jobs] { coverage = sight::measure_coverage(input, floor, {jobs}); };
  };
  const double ours = medians(9, {on_threads(1)})[0];
  const double megabytes = peak_megabytes();
  std::vector<std::uint32_t> seen_by(floor.spans.size());
  const double baseline = cast_to_cells(setting.at("level"), input, floor, seen_by);
  std::size_t differing = 0;
  for (std::size_t span = 0; span < seen_by.size(); ++span)
    differing += seen_by[span] != coverage.seen_by[span] ? 1U : 0U;
  // Bullet widens each triangle by a ten-thousandth, so a few grazing rays differ.
  if (differing > seen_by.size() / 2000)
    throw std::runtime_error("coverage differs from Bullet's in " + std::to_string(differing) +
                             " cells");

  input.observers.resize(10);
  for (sight::Observer& observer : input.observers) {
    const Json points =
        Json::array({Json::array({observer.eye.x, observer.eye.y, 150}),
                     Json::array({observer.eye.x + 900, observer.eye.y + 400, 150})});
    observer.route =
        sight::read_route(
            Setting::parse(source_from_text(one_line(Json::object({{"points", points}})), "bench")),
            {input.level}, sight::Repeat::back)
            .first;
  }
  for (int step = 1; step < 1200; ++step) input.times.push_back(step * input.time_step);
  const std::vector<double> patrols = medians(5, {on_threads(1), on_threads(2)});
  add_member(result, "coverage",
             Json::object({{"baseline_seconds", brief(baseline)},
                           {"seconds", brief(ours)},
                           {"speedup", brief(baseline / ours)},
                           {"differing_cells", differing},
                           {"megabytes", megabytes},
                           {"patrol_seconds", brief(patrols[0])},
                           {"patrol_two_threads_speedup", brief(patrols[0] / patrols[1])}}));
}

}  // namespace hitcheck::bench
