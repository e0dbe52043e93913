#include "projection/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/outline.h"
#include "geometry/point_text.h"
#include "report/analysis.h"

namespace hitcheck::projection {
namespace {

constexpr Rule looks_hit{"looks-hit-but-misses", Severity::warning};
constexpr Rule looks_clear{"hits-but-looks-clear", Severity::warning};
constexpr Rule not_in_view{"body-not-in-view", Severity::warning};
constexpr Rule perspective_error{"perspective-error", Severity::note};

constexpr std::size_t most_findings = 10;

Finding mismatch_finding(const ProjectionInput& input, const Mismatch& mismatch) {
  const Camera camera = input.camera_at(mismatch.time);
  const auto error = [&](std::size_t body) {
    return error_of(input.body_at(body, mismatch.time), camera)
        .value_or(Error{infinity})
        .centimetres;
  };
  const auto [first, second] = mismatch.bodies;
  const std::size_t culprit = error(first) >= error(second) ? first : second;
  const Correction correction = correction_of(input, culprit, mismatch.time, drawn_outline);
  const std::string names =
      quote(input.bodies[first].name) + " and " + quote(input.bodies[second].name);
  const auto pixels = camera.pixels_between(mismatch.link.a, mismatch.link.b);
  const std::string size =
      length_text(mismatch.size()) + (pixels ? fmt::format(" ({} px)", rounded(*pixels, 0)) : "");
  const bool timed = input.times.size() > 1;
  const std::string when = timed
                               ? fmt::format("from {} to {} s, ", rounded(mismatch.interval.low, 3),
                                             rounded(mismatch.interval.high, 3))
                               : "";
  const bool misses = mismatch.type == MismatchType::looks_hit_but_misses;
  const Vec3 shift = input.plane.axes * at_height(correction.shift, 0);
  return make_finding(
      misses ? looks_hit : looks_clear, input.bodies[culprit].place,
      fmt::format("{}{} {} {}{} apart", when, names,
                  misses ? "look as if they touch, but their colliders are" : "collide, but look",
                  timed ? "up to " : "", size),
      fmt::format("Bring {} nearer the gameplay plane, or move its collider by {} cm and scale it "
                  "by {} to where this camera shows it.",
                  quote(input.bodies[culprit].name),
                  shift.z == 0 ? point_text(shift.xy()) : point_text(shift),
                  rounded(correction.scale().value_or(1), 2)));
}

}  // namespace

std::string headline_of(const ProjectionInput& input, const Comparison& comparison) {
  const std::size_t unreal = comparison.count(MismatchType::looks_hit_but_misses);
  const std::size_t unseen = comparison.count(MismatchType::hits_but_looks_clear);
  return fmt::format("Among {}, {} hit but {}, and {} but {} clear.{}",
                     counted(input.bodies.size(), "body", "bodies"),
                     counted(unreal, "pair looks", "pairs look"), unreal == 1 ? "misses" : "miss",
                     counted(unseen, "hits", "hit"), unseen == 1 ? "looks" : "look",
                     comparison.mismatches.size() > most_findings
                         ? fmt::format(" The findings are the worst {}.", most_findings)
                         : "");
}

std::optional<Finding> camera_finding(const ProjectionInput& input,
                                      const ProjectionErrors& errors) {
  if (errors.worst <= input.tolerance) return std::nullopt;
  std::string hint = "No camera mends that. Move the colliders to the outlines in colliders.json.";
  if (const auto& fix = errors.fix) {
    hint = fmt::format(
        "For the same framing, {}move the camera back to {} cm with a field of view of {}°. Or use "
        "the outlines in colliders.json.",
        fix->keeps_tilt ? ""
                        : "look straight at the plane, since no distance mends this tilt, and ",
        rounded(fix->distance, 0), rounded(fix->camera.fov, 2));
  }
  return make_finding(
      perspective_error, input.place,
      fmt::format(
          "a body on the screen is drawn {} from where it collides, and the tolerance is {}",
          errors.worst == infinity ? "boundlessly far" : "up to " + length_text(errors.worst),
          length_text(input.tolerance)),
      hint);
}

std::vector<Finding> findings_of(const ProjectionInput& input, const ProjectionResult& result) {
  const Comparison& comparison = result.comparison;
  std::vector<Finding> findings;
  std::vector<std::string> clipped;
  clipped.reserve(comparison.clipped.size());
  for (const std::size_t body : comparison.clipped)
    clipped.push_back(quote(input.bodies[body].name));
  if (!clipped.empty()) {
    findings.push_back(make_finding(
        not_in_view, input.bodies[comparison.clipped.front()].place,
        fmt::format(
            "{} {} behind the camera or level with it, so only the part in view is compared",
            listed(clipped, 6), clipped.size() == 1 ? "reaches" : "reach"),
        "Move the camera back, or the body away from it."));
  }
  for (std::size_t i = 0; i < std::min(comparison.mismatches.size(), most_findings); ++i)
    findings.push_back(mismatch_finding(input, comparison.mismatches[i]));
  if (auto finding = camera_finding(input, result.errors)) findings.push_back(std::move(*finding));
  return findings;
}

}  // namespace hitcheck::projection
