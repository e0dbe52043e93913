// The whole command that finds a way past 20 patrols in the dungeon, beside a plain search of the
// same cells and time steps that casts a ray wherever it needs one.
#include <queue>

#include <fmt/core.h>

#include "core/random.h"
#include "measure.h"
#include "nav/distances.h"
#include "sight/read/read_input.h"
#include "sight/sim/routes/find_route.h"
#include "sight/sim/routes/route_floor.h"
#include "sight/sim/routes/safe_times.h"
#include "sight/sim/space/field_of_view.h"

namespace hitcheck::bench {
namespace {

using namespace sight;

constexpr double duration = 120;

SightInput input_of(const fs::path& file) {
  return read_input(Loader(),
                    Setting::parse(source_from_text(read_bytes({file, file.parent_path()}), "bench",
                                                    {file, file.parent_path()})),
                    1);
}

/// The intruder crosses the dungeon, and the patrols are drawn along the floor between its ends.
void write_scenario(const fs::path& level, const fs::path& file, std::uint64_t seed) {
  const auto write = [&](const std::string& observers) {
    write_whole(
        file,
        fmt::format(
            R"({{"version": 2, "kind": "sight", "level": {{"file": {}, "unit": 100}}, "duration": {}, "observers": [{}],
            "intruders": [{{"name": "i", "from": [4500, 0], "to": [2000, -7000], "speed": 200}}]}})",
            one_line(Json(to_utf8(level))), duration, observers));
  };
  write("");
  const SightInput empty = input_of(file);
  const RouteFloor floor = route_floor(empty, empty.questions.intruders.front(), 0, 1);
  Random random(seed);
  const auto draw = [&] { return static_cast<SpanId>(random.below(floor.places.size())); };
  std::string observers;
  for (int i = 0; i < 20;) {
    const SpanId first = draw();
    const SpanId second = draw();
    const Vec3 from = floor.places[first];
    const Vec3 to = floor.places[second];
    if (!floor.fits(first) || !floor.fits(second) || std::abs(length(to - from) - 1200) > 400 ||
        std::min(length(from - floor.places[floor.start]), length(to - floor.places[floor.start])) <
            1000)
      continue;
    observers += fmt::format(
        R"({{"name": "g{}", "far_angle": 70, "far_distance": 600, "route": {{"speed": 120, "turn_rate": 180, "about_turn": "left",
            "points": [{{"location": [{}, {}, {}], "wait": 1}}, {{"location": [{}, {}, {}], "wait": 1}}]}}}},)",
        i++, from.x, from.y, from.z + 170, to.x, to.y, to.z + 170);
  }
  write(observers);
}

/// Dijkstra's search over states of a span and a time step. No ray is cast twice.
class PlainSearch {
 public:
  PlainSearch(const SightInput& input, const Json& resolution)
      : input_(input),
        intruder_(with_cell(input, resolution)),
        floor_(route_floor(input, intruder_, 0, 1)),
        bodies_(input, floor_.floor, intruder_.height, 1) {
    bodies_.set_reach(intruder_.radius + std::max(resolution.at("margin").get<double>(), 1e-6));
  }

  double arrival() {
    reach(floor_.start, 0);
    while (!open_.empty()) {
      const double time = open_.top().first;
      const SpanId span = open_.top().second;
      open_.pop();
      if (span == floor_.goal) return time;
      const int step = bodies_.step_at(time);
      if (time > slice(step).earliest[span]) continue;
      const double next_step = bodies_.time_of(step + 1);
      if (is_safe(span, next_step, next_step)) reach(span, next_step);
      for_neighbours(
          floor_.floor, span, [&](SpanId next) { return floor_.fits(next); },
          [&](SpanId next) {
            const double half =
                length(floor_.places[next] - floor_.places[span]) / intruder_.speed / 2;
            // It leaves at once, or so as to enter the next span just as a step starts.
            for (const double leaves :
                 {time, std::ceil((time + half) / input_.time_step) * input_.time_step - half}) {
              if (leaves + 2 * half <
                      slice(bodies_.step_at(leaves + 2 * half)).earliest[next] - 1e-9 &&
                  is_safe(span, time, leaves + half) &&
                  is_safe(next, leaves + half, leaves + 2 * half))
                reach(next, leaves + 2 * half);
            }
          });
    }
    return infinity;
  }

 private:
  enum Known : std::uint8_t { unknown, no, yes };
  struct Slice {
    std::vector<FieldOfView> views;
    std::vector<double> earliest;
    std::vector<Known> point_seen;
    std::vector<Known> body_seen;
  };

  static Intruder with_cell(const SightInput& input, const Json& resolution) {
    Intruder intruder = input.questions.intruders.front();
    intruder.cell = resolution.at("cell").get<double>();
    return intruder;
  }

  Slice& slice(int step) {
    while (std::ssize(slices_) <= step) {
      const std::size_t spans = floor_.places.size();
      Slice made{{},
                 std::vector(spans, infinity),
                 std::vector(spans, unknown),
                 std::vector(spans, unknown)};
      for (const Observer& observer : input_.observers) {
        for (const Viewpoint& view :
             SafeTimes::views_in_step(observer, static_cast<int>(slices_.size()), input_.time_step))
          made.views.emplace_back(view);
      }
      slices_.push_back(std::move(made));
    }
    return slices_[static_cast<std::size_t>(step)];
  }

  bool point_is_seen(SpanId span, int step) {
    Slice& now = slice(step);
    if (now.point_seen[span] == unknown) {
      const Vec3 head = floor_.floor.point(span) + Vec3{0, 0, intruder_.height.value_or(0)};
      now.point_seen[span] =
          std::ranges::any_of(now.views,
                              [&](const FieldOfView& view) {
                                return view.margin(head) <= 0 &&
                                       !input_.level.world.between(view.eye(), head);
                              })
              ? yes
              : no;
    }
    return now.point_seen[span] == yes;
  }

  bool is_safe(SpanId span, double from, double until) {
    for (int step = bodies_.step_at(from); step <= bodies_.step_at(until) + 1; ++step) {
      Known& seen = slice(step).body_seen[span];
      if (seen == unknown)
        seen = std::ranges::any_of(bodies_.spans_around(span),
                                   [&](SpanId near) { return point_is_seen(near, step); })
                   ? yes
                   : no;
      if (seen == yes) return false;
    }
    return true;
  }

  void reach(SpanId span, double time) {
    double& earliest = slice(bodies_.step_at(time)).earliest[span];
    if (time < earliest && time <= duration) open_.emplace(earliest = time, span);
  }

  const SightInput& input_;
  Intruder intruder_;
  RouteFloor floor_;
  SafeTimes bodies_;  // Asked only which spans a body covers.
  std::deque<Slice> slices_;
  using Entry = std::pair<double, SpanId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

Json compare(const fs::path& shared, const fs::path& program) {
  const fs::path folder = program.parent_path() / "bench-routes";
  const fs::path file = folder / "dungeon.json";
  write_scenario(shared / "real/levels/dungeon.obj", file, 1);
  const std::vector<double> ours =
      medians(5, {command_in(folder, program, "run dungeon.json --jobs 1"),
                  command_in(folder, program, "run dungeon.json --jobs 2")});
  const double megabytes = peak_megabytes(RUSAGE_CHILDREN);
  const Json report =
      Json::parse(read_bytes({folder / "out/dungeon/report.json", folder})).at("results");
  const Json& found = report.at("intruders").at("i");
  const SightInput input = input_of(file);
  double arrival = 0;
  const double plain =
      seconds_of([&] { arrival = PlainSearch(input, found.at("resolution")).arrival(); });
  const double floor_area = report.at("coverage").at("floor_area").get<double>();
  const double search =
      medians(3, {[&] {
                std::ignore = find_route(input, input.questions.intruders.front(), floor_area, {1});
              }})[0];
  const double over_cells = found.at("time_over_cells").get<double>();
  return Json::object({{"name", "routes"},
                       {"command_seconds", brief(ours[0])},
                       {"two_threads_speedup", brief(ours[0] / ours[1])},
                       {"megabytes", megabytes},
                       {"plain_seconds", brief(plain)},
                       {"search_ratio", brief(plain / search)},
                       {"arrival", brief(over_cells)},
                       {"plain_arrival", brief(arrival)},
                       {"arrival_with_corners_cut", found.at("time")},
                       {"disagreements", std::abs(arrival - over_cells) < 1e-3 ? 0 : 1},
                       {"ratio", brief(plain / ours[0])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
