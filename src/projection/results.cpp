#include "projection/results.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::projection {
namespace {

constexpr Rule looks_hit{"looks-hit-but-misses", Severity::warning};
constexpr Rule looks_clear{"hits-but-looks-clear", Severity::warning};
constexpr Rule not_in_view{"body-not-in-view", Severity::warning};

constexpr std::size_t most_listed = 1000;
constexpr std::size_t most_findings = 10;

std::string_view key_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> keys{"looks_hit_but_misses", "hits_but_looks_clear",
                                                 "both"};
  return keys[static_cast<std::size_t>(verdict)];
}

/// From the middle of the collider to the middle of what is seen.
Vec2 shift_of(const Outlines& outlines) {
  return Rect::around(outlines.perspective).centre() - Rect::around(outlines.orthographic).centre();
}

double growth_of(const Outlines& outlines) {
  return std::sqrt(signed_area(outlines.perspective) / signed_area(outlines.orthographic));
}

Finding mismatch_finding(const Stage& stage, const Comparison& comparison, const Pair& pair) {
  const auto displacement = [&](std::size_t body) {
    const Rect seen = Rect::around(comparison.outlines[body].perspective);
    const Rect collided = Rect::around(comparison.outlines[body].orthographic);
    return length(seen.low - collided.low) + length(seen.high - collided.high);
  };
  const std::size_t culprit =
      displacement(pair.first) >= displacement(pair.second) ? pair.first : pair.second;
  const Actor& actor = stage.bodies[culprit];
  const Outlines& outlines = comparison.outlines[culprit];
  const std::string names =
      quote(stage.bodies[pair.first].name) + " and " + quote(stage.bodies[pair.second].name);
  const bool misses = pair.verdict == Verdict::looks_hit_but_misses;
  return make_finding(
      misses ? looks_hit : looks_clear, actor.place,
      misses
          ? fmt::format("{} look as if they touch, but their colliders are {} apart", names,
                        length_text(pair.orthographic_gap))
          : fmt::format("{} collide, but look {} apart", names, length_text(pair.perspective_gap)),
      fmt::format("Bring {} nearer the gameplay plane, or move its collider by {} cm and scale it "
                  "by {} to where this camera shows it.",
                  quote(actor.name), point_text(shift_of(outlines)),
                  rounded(growth_of(outlines), 2)));
}

Json results_of(const Stage& stage, const Comparison& comparison) {
  Json counts = Json::object();
  for (const Verdict verdict :
       {Verdict::looks_hit_but_misses, Verdict::hits_but_looks_clear, Verdict::both}) {
    counts.add(key_of(verdict), comparison.count(verdict));
  }
  Json bodies = Json::object();
  for (std::size_t body = 0; body < stage.bodies.size(); ++body) {
    const Outlines& outlines = comparison.outlines[body];
    bodies.add(stage.bodies[body].name,
               Json::object(
                   {{"orthographic_area", signed_area(outlines.orthographic)},
                    {"perspective_area",
                     outlines.perspective.empty() ? Json() : signed_area(outlines.perspective)}}));
  }
  const auto listed =
      std::span(comparison.mismatches).first(std::min(comparison.mismatches.size(), most_listed));
  const auto pair_results = [&](const Pair& pair) {
    return Json::object(
        {{"bodies", Json::array({stage.bodies[pair.first].name, stage.bodies[pair.second].name})},
         {"type", key_of(pair.verdict)},
         {"orthographic_gap", pair.orthographic_gap},
         {"perspective_gap", pair.perspective_gap}});
  };
  return Json::object({{"counts", std::move(counts)},
                       {"mismatches", Json::array_of(listed, pair_results)},
                       {"mismatches_left_out", comparison.mismatches.size() - listed.size()},
                       {"bodies", std::move(bodies)}});
}

}  // namespace

AnalysisOutput output_of(const Stage& stage, const Comparison& comparison) {
  const std::size_t unreal = comparison.count(Verdict::looks_hit_but_misses);
  const std::size_t unseen = comparison.count(Verdict::hits_but_looks_clear);
  AnalysisOutput output{
      fmt::format("Among {}, {} hit but {}, and {} but {} clear.",
                  counted(stage.bodies.size(), "body", "bodies"),
                  counted(unreal, "pair looks", "pairs look"), unreal == 1 ? "misses" : "miss",
                  counted(unseen, "hits", "hit"), unseen == 1 ? "looks" : "look"),
      results_of(stage, comparison)};
  for (std::size_t body = 0; body < stage.bodies.size(); ++body) {
    if (!comparison.outlines[body].perspective.empty()) continue;
    output.findings.push_back(make_finding(
        not_in_view, stage.bodies[body].place,
        quote(stage.bodies[body].name) +
            " reaches the camera's height, so it has no outline on the plane and is in no pair",
        "Raise the camera, or lower the body."));
  }
  const std::size_t shown = std::min(comparison.mismatches.size(), most_findings);
  for (std::size_t i = 0; i < shown; ++i)
    output.findings.push_back(mismatch_finding(stage, comparison, comparison.mismatches[i]));
  if (shown < comparison.mismatches.size())
    output.headline += fmt::format(" The findings are the worst {}.", shown);
  return output;
}

}  // namespace hitcheck::projection
