#include "projection/report/results.h"

#include <numeric>

#include "core/json.h"
#include "core/parallel.h"
#include "core/text.h"
#include "geometry/outline.h"
#include "report/analysis.h"

namespace hitcheck::projection {
namespace {

constexpr std::size_t most_mismatches = 1000;
constexpr std::size_t most_bodies = 10'000;
constexpr std::array<std::string_view, 3> mismatch_keys{"looks_hit_but_misses",
                                                        "hits_but_looks_clear", "both"};

Json mismatch_json(const ProjectionInput& input, const Mismatch& mismatch) {
  const Camera camera = input.camera_at(mismatch.time);
  return Json::object(
      {{"bodies", Json::array({input.bodies[mismatch.bodies.first].name,
                               input.bodies[mismatch.bodies.second].name})},
       {"type", mismatch_keys[static_cast<std::size_t>(mismatch.type)]},
       {"size", mismatch.size()},
       {"pixels", camera.pixels_between(mismatch.link.a, mismatch.link.b)},
       {"on_screen", camera.shows(mismatch.link.a) || camera.shows(mismatch.link.b)},
       {"orthographic_gap", mismatch.orthographic_gap},
       {"perspective_gap", mismatch.perspective_gap},
       {"start", mismatch.interval.low},
       {"end", mismatch.interval.high},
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

Json bodies_json(const ProjectionInput& input, const ProjectionResult& result, int jobs) {
  const std::vector<std::size_t> listed = listed_bodies(result.errors.bodies);
  JsonMembers members(listed.size());
  parallel_for(listed.size(), jobs, [&](std::size_t i) {
    const Correction correction =
        correction_of(input, listed[i], 0, listed.size() > 1000 ? input.precision : fine_outline);
    const std::optional<Error>& error = result.errors.bodies[listed[i]];
    members[i] = {
        input.bodies[listed[i]].name,
        Json::object(
            {{"orthographic_area", correction.orthographic_area},
             {"perspective_area", correction.perspective_area},
             {"error", error ? Json(error->centimetres) : Json()},
             {"error_pixels", error ? Json(error->pixels) : Json()},
             {"shift", correction.perspective_area ? to_json(correction.shift) : Json()},
             {"scale", correction.scale()},
             {"clipped", std::ranges::binary_search(result.comparison.clipped, listed[i])}})};
  });
  return json_object(std::move(members));
}

Json fix_json(const ProjectionInput& input, const CameraFix& fix) {
  const Rotator rotation = rotator_of(input.plane.axes * fix.camera.axes);
  return Json::object({{"distance", fix.distance},
                       {"fov", fix.camera.fov},
                       {"location", to_json(input.plane * fix.camera.location)},
                       {"rotation", Json::array({rotation.pitch, rotation.yaw, rotation.roll})},
                       {"keeps_tilt", fix.keeps_tilt}});
}

Json plane_json(const Transform& plane) {
  return Json::object({{"origin", to_json(plane.origin)},
                       {"u", to_json(plane.axes.x)},
                       {"v", to_json(plane.axes.y)}});
}

}  // namespace

Json results_of(const ProjectionInput& input, const ProjectionResult& result, int jobs) {
  const auto& [comparison, errors] = result;
  Json counts = Json::object();
  for (std::size_t i = 0; i < mismatch_keys.size(); ++i)
    add_member(counts, mismatch_keys[i], comparison.counts[i]);
  const auto listed = std::span(comparison.mismatches)
                          .first(std::min(comparison.mismatches.size(), most_mismatches));
  return Json::object(
      {{"counts", std::move(counts)},
       {"error", errors.worst},
       {"screen", Json::object({{"error", errors.screen.worst.centimetres},
                                {"error_pixels", errors.screen.worst.pixels}})},
       {"camera_fix", errors.fix ? fix_json(input, *errors.fix) : Json()},
       {"plane", plane_json(input.plane)},
       {"mismatches",
        json_array(listed,
                   [&](const Mismatch& mismatch) { return mismatch_json(input, mismatch); })},
       {"mismatches_left_out", comparison.mismatches.size() - listed.size()},
       {"bodies", bodies_json(input, result, jobs)},
       {"bodies_left_out", input.bodies.size() - std::min(input.bodies.size(), most_bodies)}});
}

std::string colliders_file(const ProjectionInput& input, int jobs) {
  const auto rim_json = [](const Polygon& rim) {
    return json_array(rim, [](Vec2 corner) {
      return to_json(Vec2{std::round(corner.x * 100), std::round(corner.y * 100)} / 100);
    });
  };
  std::vector<std::string> lines(input.bodies.size());
  parallel_for(lines.size(), jobs, [&](std::size_t body) {
    lines[body] = one_line(Json(input.bodies[body].name)) + ": " +
                  one_line(json_array(correction_of(input, body, 0, drawn_outline).rims, rim_json));
  });
  return R"({"version": 1, "plane": )" + one_line(plane_json(input.plane)) +
         ", \"colliders\": {\n" + join(lines, ",\n") + "\n}}\n";
}

}  // namespace hitcheck::projection
