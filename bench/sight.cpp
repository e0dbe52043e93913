// Sight on the aurora map. The exact 360° region for each of its 1,000 points is held against
// CGAL's triangular expansion with the exact kernel. Our time is that of the whole command, and
// CGAL is spared reading the level, finding the eyes in it, and all output. Coverage on 1,000 x
// 1,000 cells is held against a Bullet ray for each cell.
#include <CGAL/Arr_landmarks_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include "core/numbers.h"
#include "core/text.h"
#include "load/scene/read_level.h"
#include "measure.h"
#include "sight/sim/plane/visible_region.h"
#include "sight_coverage.h"

namespace hitcheck::bench {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
using Expansion = CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false>;

std::vector<sight::Viewpoint> read_eyes(const fs::path& file) {
  const std::string text = read_bytes({file, {}});
  std::vector<sight::Viewpoint> eyes;
  for (const std::string_view line : split(text, '\n')) {
    const auto cells = split(trim(line), ',');
    const auto x = parse_number(cells.front());
    if (x)
      eyes.push_back(
          {.eye = {*x, parse_number(cells.back()).value(), 150}, .far_distance = 200000});
  }
  return eyes;
}

double area_about(Arrangement::Face_handle face, Vec2 eye) {
  Polygon corners;
  auto edge = face->outer_ccb();
  do {
    const Kernel::Point_2& point = edge->target()->point();
    corners.push_back(Vec2{CGAL::to_double(point.x().exact()), CGAL::to_double(point.y().exact())} -
                      eye);
  } while (++edge != face->outer_ccb());
  return signed_area(corners);
}

double time_command(const fs::path& shared, const fs::path& program,
                    std::span<const sight::Viewpoint> eyes) {
  const fs::path folder = program.parent_path() / "bench-sight";
  std::string observers;
  for (std::size_t i = 0; i < eyes.size(); ++i)
    observers += fmt::format(
        R"({{"name": "e{}", "location": [{}, {}, {}], "far_angle": 360, "far_distance": {}, "cone": "upright"}},)",
        i, eyes[i].eye.x, eyes[i].eye.y, eyes[i].eye.z, eyes[i].far_distance);
  write_whole(
      folder / "aurora.json",
      fmt::format(
          R"({{"version": 2, "kind": "sight", "sight": "plane", "level": {{"file": {}, "unit": 100}}, "observers": [{}]}})",
          one_line(Json(to_utf8(shared / "real/levels/aurora.obj"))), observers));
  return medians(3, {command_in(folder, program, "run aurora.json --jobs 1")})[0];
}

Json compare(const fs::path& shared, const fs::path& program) {
  const std::vector<sight::Viewpoint> eyes = read_eyes(shared / "real/levels/aurora-points.csv");
  Json result = Json::object({{"name", "sight"}});
  const double command = time_command(shared, program, eyes);
  compare_coverage(shared, eyes, result);

  const LevelPtr level = read_level(
      Loader(),
      Setting::parse(source_from_text(R"({"file": "real/levels/aurora.obj", "unit": 100})", "bench",
                                      {shared / "bench", shared})));
  std::optional<sight::WallBsp> index;
  const double setup = seconds_of([&] {
    index.emplace(level->world.section(eyes[0].plane(), level->world.bounds().footprint()));
  });
  const sight::WallBsp& walls = index.value();
  std::vector<Kernel::Segment_2> segments;
  for (const Wall& wall : walls.walls())
    segments.emplace_back(Kernel::Point_2(wall.segment.a.x, wall.segment.a.y),
                          Kernel::Point_2(wall.segment.b.x, wall.segment.b.y));
  Arrangement arrangement;
  Expansion expansion;
  const double baseline_setup = seconds_of([&] {
    CGAL::insert_non_intersecting_curves(arrangement, segments.begin(), segments.end());
    expansion.attach(arrangement);
  });

  std::vector<double> areas(eyes.size());
  const double ours = medians(9, {[&] {
                                for (std::size_t i = 0; i < eyes.size(); ++i)
                                  areas[i] =
                                      sight::blinding_body(level->world, eyes[i])
                                          ? 0
                                          : sight::area_of(sight::visible_region(walls, eyes[i]));
                              }})[0];
  const CGAL::Arr_landmarks_point_location<Arrangement> locator(arrangement);
  double baseline = 0;
  double worst = 0;
  int disagreements = 0;
  for (std::size_t i = 0; i < eyes.size(); ++i) {
    const Kernel::Point_2 point(eyes[i].eye.x, eyes[i].eye.y);
    const auto face = boost::get<Arrangement::Face_const_handle>(locator.locate(point));
    Arrangement region;
    Arrangement::Face_handle seen;
    baseline += seconds_of([&] { seen = expansion.compute_visibility(point, face, region); });
    const double error = std::abs(area_about(seen, eyes[i].eye.xy()) / areas[i] - 1);
    worst = std::max(worst, error);
    disagreements += error > 1e-9 ? 1 : 0;
  }
  for (const auto& [key, value] :
       JsonMembers{{"baseline_setup_seconds", brief(baseline_setup)},
                   {"setup_seconds", brief(setup)},
                   {"baseline_seconds", brief(baseline)},
                   {"seconds", brief(ours)},
                   {"worst_area_error", worst},
                   {"disagreements", disagreements},
                   {"regions_ratio", brief(baseline / ours)},
                   {"command_seconds", brief(command)},
                   {"ratio", brief((baseline_setup + baseline) / command)}}) {
    add_member(result, key, value);
  }
  return result;
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
