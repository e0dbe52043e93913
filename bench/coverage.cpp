// Coverage in 3D on two real levels, on one thread and in cells of 10 cm. The whole command for 50
// observers who see 30 m is held against Recast's floor and Embree's rays, which are spared reading
// the level and all output. So is each part, and levels of ten times the area and of nine times the
// triangles are timed.
#include "sight/sim/coverage.h"

#include <fmt/core.h>

#include "coverage_peers.h"
#include "measure.h"
#include "nav/storeys.h"
#include "sight/read/read_input.h"
#include "sight/sim/walkable_floor.h"

namespace hitcheck::bench {
namespace {

constexpr int observers = 50;

sight::SightInput input_for(const fs::path& level) {
  const Json scenario =
      Json::object({{"level", Json::object({{"file", to_utf8(level)}, {"unit", 100}})},
                    {"grid", Json::object({{"cell", 10}, {"start", "auto"}})},
                    {"exposure", Json::object({{"samples", observers}})}});
  return sight::read_input(
      Loader(),
      Setting::parse(source_from_text(one_line(scenario), "bench", {level, level.parent_path()})),
      1);
}

/// All of its faces, as one body for each of the level's.
std::vector<Body> bodies_of(const Level& level, int cuts, int copies) {
  std::vector<Mesh> meshes(level.names.size());
  for (const World::Face& face : level.world.faces()) {
    Mesh& mesh = meshes[face.body];
    const auto add = [&](std::array<std::array<int, 2>, 3> corners) {
      const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
      for (const auto [u, v] : corners)
        mesh.vertices.push_back(
            (face.triangle[0] * (cuts - u - v) + face.triangle[1] * u + face.triangle[2] * v) /
            cuts);
      mesh.faces.push_back({first, first + 1, first + 2});
    };
    for (int u = 0; u < cuts; ++u) {
      for (int v = 0; u + v < cuts; ++v) {
        add({{{u, v}, {u + 1, v}, {u, v + 1}}});
        if (u + v + 1 < cuts) add({{{u + 1, v}, {u + 1, v + 1}, {u, v + 1}}});
      }
    }
  }
  std::vector<Body> bodies;
  for (Mesh& mesh : meshes) {
    const auto shared = std::make_shared<const Mesh>(std::move(mesh));
    for (int copy = 0; copy < copies; ++copy)
      bodies.push_back(
          {Surface{shared}, {{}, {0, level.world.bounds().footprint().size().y * copy, 0}}});
  }
  return bodies;
}

/// From the triangles to the exposure of all floors, with as many more observers as there is area.
std::function<void()> grown(const sight::SightInput& like, int cuts, int copies) {
  return [&like, copies, bodies = bodies_of(like.level, cuts, copies)] {
    sight::SightInput input{std::make_shared<const Level>(Level{.world = World(bodies)})};
    input.target_height = like.target_height;
    input.agent = like.agent;
    input.eye_height = like.eye_height;
    input.sampled_eye = like.sampled_eye;
    input.exposure_samples = observers * copies;
    const Grid grid = Grid::covering(input.level.world.bounds().footprint(), 10);
    const Floor floor = sight::walkable_floor(input, {grid, grid}, 1, input.findings).used;
    std::ignore = std::pair(storeys_of(floor), sight::measure_coverage(input, floor, {}));
  };
}

Json compare_on(const fs::path& level, int& disagreements) {
  sight::SightInput input = input_for(level);
  const sight::FloorRequest& request = input.floor.value();
  const std::vector<Body> bodies = bodies_of(input.level, 1, 1);
  Floor floor;
  const std::vector<double> floors =
      medians(5, {[&] { run_recast(input.level.world, request.grid); },
                  [&] {
                    floor = sight::walkable_floor(input, request, 1, input.findings).used;
                    std::ignore = storeys_of(floor);
                  },
                  [&] { std::ignore = World(bodies); }});
  const std::vector<double> sizes =
      medians(3, {grown(input, 1, 1), grown(input, 1, 10), grown(input, 3, 1)});
  for (const sight::Viewpoint& eye : input.sample_eyes(floor, input.sampled_eye, observers))
    input.observers.push_back({eye});
  input.exposure_samples = 0;
  sight::Coverage coverage;
  EmbreeRun embree;
  std::vector<double> singles;
  std::vector<double> packets;
  const double ours = medians(5, {[&] { coverage = sight::measure_coverage(input, floor, {}); },
                                  [&] {
                                    embree = run_embree(input.level.world, floor, input.observers,
                                                        sight::default_target_height);
                                    singles.push_back(embree.single_seconds);
                                    packets.push_back(embree.packet_seconds);
                                  }})[0];
  std::size_t differing = 0;
  for (std::size_t span = 0; span < floor.spans.size(); ++span)
    differing += embree.seen_by[span] != coverage.seen_by[span] ? 1U : 0U;
  // Embree works in 32-bit floats, so a few grazing rays differ.
  if (differing > embree.rays / 2000) ++disagreements;
  return Json::object({{"rays", embree.rays},
                       {"differing_spots", differing},
                       {"recast_and_embree_seconds", brief(floors[0] + median_of(singles))},
                       {"with_packets_seconds", brief(floors[0] + median_of(packets))},
                       {"seconds", brief(ours)},
                       {"ratio_to_single_rays", brief(median_of(singles) / ours)},
                       {"ratio_to_packets", brief(median_of(packets) / ours)},
                       {"floor_seconds", brief(floors[1])},
                       {"floor_over_recast", brief(floors[1] / floors[0])},
                       {"with_set_up_over_recast", brief((floors[1] + floors[2]) / floors[0])},
                       {"ten_times_the_area", brief(sizes[1] / sizes[0])},
                       {"nine_times_the_triangles", brief(sizes[2] / sizes[0])}});
}

Json compare(const fs::path& shared, const fs::path& program) {
  const std::array levels{shared / "real/levels/dungeon.obj", shared / "real/levels/zdm2.glb"};
  Json result = Json::object({{"name", "coverage"}});
  // First, since a child starts with the memory of this process.
  for (const fs::path& level : levels) {
    const fs::path folder = program.parent_path() / "bench-coverage";
    fs::create_directories(folder);
    const auto command = [&](const std::string& flags) {
      return command_in(folder, program, fmt::format("coverage '{}' {}", to_utf8(level), flags));
    };
    const std::string same =
        fmt::format("--unit 100 --cell 10 --set exposure/samples={} --jobs 1", observers);
    const std::vector<double> times =
        medians(3, {command(same), command(same + " --no-images --set grid/csv=false"),
                    command("--jobs 1"), command("--jobs 2")});
    result[to_utf8(level.stem())] =
        Json::object({{"command_seconds", brief(times[0])},
                      {"without_files_seconds", brief(times[1])},
                      {"with_no_flags_seconds", brief(times[2])},
                      {"two_threads_speedup", brief(times[2] / times[3])}});
  }
  add_member(result, "command_megabytes", peak_megabytes(RUSAGE_CHILDREN));
  int disagreements = 0;
  double ratio = infinity;
  for (const fs::path& level : levels) {
    Json& own = result[to_utf8(level.stem())];
    own.update(compare_on(level, disagreements));
    own["ratio"] = brief(own.at("with_packets_seconds").get<double>() /
                         own.at("command_seconds").get<double>());
    ratio = std::min(ratio, own.at("ratio").get<double>());
  }
  result.update(Json::object({{"disagreements", disagreements}, {"ratio", ratio}}));
  return result;
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
