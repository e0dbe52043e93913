// The whole `hitcheck inspect` command on generated maps. No other tool reads maps without the
// editor, so there is no peer: the ratio is ten times the time for 2,000 actors over that for
// 20,000.
#include <fmt/core.h>

#include "core/files.h"
#include "measure.h"
#include "support/map_writer.h"

namespace hitcheck::bench {
namespace {

Vec3 place_of(int index) {
  const int row = index / 300;
  return {200.0 * (index % 300), 200.0 * row, 50};
}

/// They all use one mesh.
std::string map_of_actors(int count) {
  test::MapWriter out;
  for (int i = 0; i < count; ++i)
    out.block("Crate", place_of(i), place_of(i) + Vec3{90, 90, 90}, "", "Crate");
  return out.map();
}

std::string map_of_instances(int count) {
  std::vector<Vec3> places;
  places.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) places.push_back(place_of(i));
  test::MapWriter out;
  out.instances(places);
  return out.map();
}

Json compare(const fs::path& /*shared*/, const fs::path& program) {
  const fs::path folder = program.parent_path() / "bench-maps";
  write_whole(folder / "Game.uproject", "{}");
  const std::string mesh = test::static_mesh_asset("Crate");
  write_whole(folder / "Content/Crate.uasset", mesh);
  const auto inspect = [&](const std::string& name,
                           const std::string& bytes) -> std::function<void()> {
    const fs::path file = folder / "Content" / (name + ".umap");
    write_whole(file, bytes);
    return command_in(folder, program, fmt::format("inspect Content/{}.umap", name));
  };
  const auto many = inspect("Many", map_of_actors(20'000));
  const std::vector<double> times = medians(5, {inspect("Few", map_of_actors(2000)), many,
                                                inspect("Instances", map_of_instances(100'000))});
  // If the mesh were read for each actor, this would take minutes.
  constexpr std::size_t padding = 20'000'000;
  write_whole(folder / "Content/Crate.uasset", mesh + std::string(padding, 'x'));
  return Json::object({{"name", "maps"},
                       {"seconds_for_20000_actors", brief(times[1])},
                       {"with_a_mesh_of_20_megabytes", brief(medians(3, {many})[0] / times[1])},
                       {"seconds_for_100000_instances", brief(times[2])},
                       {"megabytes", peak_megabytes(RUSAGE_CHILDREN)},
                       {"ratio", brief(10 * times[0] / times[1])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
