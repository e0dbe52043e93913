#include "projection/report/results.h"

#include <numeric>

#include "core/parallel.h"
#include "core/text.h"
#include "geometry/outline.h"
#include "report/analysis.h"

namespace hitcheck::projection {
namespace {

constexpr std::size_t most_mismatches = 1000;
constexpr std::size_t most_bodies = 10'000;
constexpr std::array<std::string_view, 3> verdict_keys{"looks_hit_but_misses",
                                                       "hits_but_looks_clear", "both"};

Json mismatch_json(const Stage& stage, const Mismatch& mismatch) {
  const Camera camera = stage.camera_at(mismatch.time);
  return Json::object(
      {{"bodies", Json::array({stage.bodies[mismatch.bodies.first].name,
                               stage.bodies[mismatch.bodies.second].name})},
       {"type", verdict_keys[static_cast<std::size_t>(mismatch.verdict)]},
       {"size", mismatch.size()},
       {"pixels", camera.pixels_between(mismatch.link.a, mismatch.link.b)},
       {"on_screen", camera.shows(mismatch.link.a) || camera.shows(mismatch.link.b)},
       {"orthographic_gap", mismatch.orthographic_gap},
       {"perspective_gap", mismatch.perspective_gap},
       {"start", mismatch.spell.low},
       {"end", mismatch.spell.high},
       {"time", mismatch.time}});
}

/// Those with the largest errors, in the scenario's order.
std::vector<std::size_t> listed_bodies(std::span<const std::optional<Error>> errors) {
  std::vector<std::size_t> order(errors.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t body) {
    return errors[body].value_or(Error{infinity}).centimetres;
  });
  order.resize(std::min(order.size(), most_bodies));
  std::ranges::sort(order);
  return order;
}

Json bodies_json(const Stage& stage, const Outcome& outcome, int jobs) {
  const std::vector<std::size_t> listed = listed_bodies(outcome.errors.bodies);
  std::vector<Json::Member> members(listed.size());
  parallel_for(listed.size(), jobs, [&](std::size_t i) {
    const Correction correction =
        correction_of(stage, listed[i], 0, listed.size() > 1000 ? stage.precision : fine_outline);
    const std::optional<Error>& error = outcome.errors.bodies[listed[i]];
    members[i] = {
        stage.bodies[listed[i]].name,
        Json::object(
            {{"orthographic_area", correction.orthographic_area},
             {"perspective_area", correction.perspective_area},
             {"error", error ? Json(error->centimetres) : Json()},
             {"error_pixels", error ? Json(error->pixels) : Json()},
             {"shift", correction.perspective_area ? to_json(correction.shift) : Json()},
             {"scale", correction.scale()},
             {"clipped", std::ranges::binary_search(outcome.comparison.clipped, listed[i])}})};
  });
  return Json::object(std::move(members));
}

Json fix_json(const Stage& stage, const CameraFix& fix) {
  const Rotator rotation = rotator_of(stage.plane.axes * fix.camera.axes);
  return Json::object({{"distance", fix.distance},
                       {"fov", fix.camera.fov},
                       {"location", to_json(stage.plane * fix.camera.location)},
                       {"rotation", Json::array({rotation.pitch, rotation.yaw, rotation.roll})},
                       {"keeps_tilt", fix.keeps_tilt}});
}

Json plane_json(const Transform& plane) {
  return Json::object({{"origin", to_json(plane.origin)},
                       {"u", to_json(plane.axes.x)},
                       {"v", to_json(plane.axes.y)}});
}

}  // namespace

Json results_of(const Stage& stage, const Outcome& outcome, int jobs) {
  const auto& [comparison, errors] = outcome;
  Json counts = Json::object();
  for (std::size_t i = 0; i < verdict_keys.size(); ++i)
    counts.add(verdict_keys[i], comparison.counts[i]);
  const auto listed = std::span(comparison.mismatches)
                          .first(std::min(comparison.mismatches.size(), most_mismatches));
  return Json::object(
      {{"counts", std::move(counts)},
       {"error", errors.worst},
       {"screen", Json::object({{"error", errors.screen.worst.centimetres},
                                {"error_pixels", errors.screen.worst.pixels}})},
       {"camera_fix", errors.fix ? fix_json(stage, *errors.fix) : Json()},
       {"plane", plane_json(stage.plane)},
       {"mismatches",
        Json::array_of(listed,
                       [&](const Mismatch& mismatch) { return mismatch_json(stage, mismatch); })},
       {"mismatches_left_out", comparison.mismatches.size() - listed.size()},
       {"bodies", bodies_json(stage, outcome, jobs)},
       {"bodies_left_out", stage.bodies.size() - std::min(stage.bodies.size(), most_bodies)}});
}

std::string colliders_file(const Stage& stage, int jobs) {
  const auto rim_json = [](const Polygon& rim) {
    return Json::array_of(rim, [](Vec2 corner) {
      return to_json(Vec2{std::round(corner.x * 100), std::round(corner.y * 100)} / 100);
    });
  };
  std::vector<std::string> lines(stage.bodies.size());
  parallel_for(lines.size(), jobs, [&](std::size_t body) {
    lines[body] =
        Json(stage.bodies[body].name).one_line() + ": " +
        Json::array_of(correction_of(stage, body, 0, drawn_outline).rims, rim_json).one_line();
  });
  return R"({"version": 1, "plane": )" + plane_json(stage.plane).one_line() +
         ", \"colliders\": {\n" + join(lines, ",\n") + "\n}}\n";
}

}  // namespace hitcheck::projection
