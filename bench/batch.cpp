// How whole commands grow when a batch is ten times as large. The ratio is for 4,000 small
// scenarios: a process for each, two at a time through xargs, over one `hitcheck run` with two
// jobs.
#include <cmath>

#include <fmt/core.h>

#include "core/files.h"
#include "core/random.h"
#include "core/text.h"
#include "measure.h"

namespace hitcheck::bench {
namespace {

/// It takes so little work that the batch's own shows.
std::string small_scenario(const std::string& more) {
  return fmt::format(
      R"({{"version": 2, "kind": "collider", "shape": {{"type": "arc", "inner_radius": 80, "outer_radius": 100,
      "angle": 90, "height": 50, "segments": 16}}{}}})",
      more);
}

std::string numbers_up_to(int count) {
  std::vector<std::string> numbers;
  numbers.reserve(static_cast<std::size_t>(count));
  for (int i = 1; i <= count; ++i) numbers.push_back(std::to_string(i));
  return fmt::format("[{}]", join(numbers, ","));
}

/// They cross a field whose size grows with their number, for a second at 30 frames.
std::string moving_capsules(int count) {
  const double half = 150 * std::sqrt(count);
  Random random(1);
  std::string bodies;
  for (int i = 0; i < count; ++i) {
    const double x = random.uniform(-half, half);
    const double y = random.uniform(-half, half);
    const double z = random.uniform(0, 300);
    const double east = random.uniform(-300, 300);
    bodies += fmt::format(
        R"({{"name": "b{}", "shape": {{"type": "capsule", "radius": 34, "half_height": 88}}, "location": [{}, {}, {}],
        "velocity": [{}, {}, 0]}},)",
        i, x, y, z, east, random.uniform(-300, 300));
  }
  return fmt::format(
      R"({{"version": 2, "kind": "projection", "camera": {{"location": [0, 0, {}]}}, "duration": 1, "fps": 30, "bodies": [{}]}})",
      2 * half, bodies);
}

class Batches {
 public:
  explicit Batches(const fs::path& program)
      : program_(program), top_(program.parent_path() / "bench-batch") {
    fs::remove_all(top_);
    for (const int scale : {1, 10}) {
      const fs::path folder = top_ / std::to_string(scale);
      for (int i = 0; i < 400 * scale; ++i)
        write_whole(folder / fmt::format("many/s{}.json", i), small_scenario(""));
      write_whole(folder / "one.json", small_scenario(""));
      write_whole(folder / "values.txt", numbers_up_to(500 * scale));
      write_whole(folder / "axis.json", small_scenario(fmt::format(R"(, "matrix": {{"seed": {}}})",
                                                                   numbers_up_to(500 * scale))));
      write_whole(folder / "square.json",
                  small_scenario(fmt::format(R"(, "matrix": {{"seed": {0}, "tolerance": {0}}})",
                                             numbers_up_to(scale == 1 ? 100 : 316))));
      write_whole(folder / "capsules.json", moving_capsules(200 * scale));
      shell(scale, fmt::format("for i in $(seq {0}); do hitcheck run axis.json --no-images --shard "
                               "$i/{0} --out parts/$i; done",
                               20 * scale));
      shell(scale, "hitcheck run many --no-images --out whole");
    }
  }
  Batches(const Batches&) = delete;
  Batches& operator=(const Batches&) = delete;
  ~Batches() {
    std::error_code ignored;
    fs::remove_all(top_, ignored);
  }

  /// The least seconds of the small and of the large size. Each writes into a new folder.
  std::array<double, 2> seconds(const std::string& command) const {
    std::array least{HUGE_VAL, HUGE_VAL};
    for (std::size_t turn = 0; turn < 4; ++turn)
      least[turn % 2] = std::min(least[turn % 2], shell(turn % 2 == 0 ? 1 : 10, command));
    return least;
  }

  double shell(int scale, const std::string& command) const {
    const fs::path folder = top_ / std::to_string(scale);
    // Some file systems are slow to make files just after many were removed.
    if (is_folder(folder / "out"))
      fs::rename(folder / "out", folder / fmt::format("old{}", ++runs_));
    return seconds_of([&] {
      run_command(fmt::format("(cd '{}' && PATH='{}':$PATH && {})", to_utf8(folder),
                              to_utf8(program_.parent_path()), command));
    });
  }

 private:
  fs::path program_;
  fs::path top_;
  mutable int runs_ = 0;
};

Json compare(const fs::path& /*shared*/, const fs::path& program) {
  const Batches batches(program);
  Json growth = Json::object();
  Json seconds = Json::object();
  double worst = 0;
  for (const auto& [name, command] : std::vector<std::pair<std::string, std::string>>{
           {"scenarios", "hitcheck run many --no-images -j 2"},
           {"scenarios_as_arguments", "hitcheck run many/*.json --no-images -j 2"},
           {"matrix_in_a_file", "hitcheck run axis.json --no-images -j 2"},
           {"matrix_by_set",
            R"sh(hitcheck run one.json --no-images -j 2 --set "matrix/seed=$(cat values.txt)")sh"},
           {"square_matrix_in_a_shard", "hitcheck run square.json --no-images --shard 1/1000"},
           {"merge_of_shards", "hitcheck merge parts/* --out out"},
           {"diff", "hitcheck diff whole whole"},
           {"moving_bodies", "hitcheck run capsules.json -j 2"}}) {
    const auto [small, large] = batches.seconds(command);
    add_member(seconds, name, brief(large));
    add_member(growth, name, brief(large / small));
    worst = std::max(worst, large / small);
  }
  const double apart = batches.shell(
      10, "ls many | xargs -P 2 -I @ hitcheck run many/@ --no-images -j 1 --out out/@");
  return Json::object({{"name", "batch"},
                       {"seconds", seconds},
                       {"time_for_ten_times_as_much", growth},
                       {"worst_growth", brief(worst)},
                       {"megabytes", peak_megabytes(RUSAGE_CHILDREN)},
                       {"baseline_seconds", brief(apart)},
                       {"ratio", brief(apart / seconds.at("scenarios").get<double>())}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
