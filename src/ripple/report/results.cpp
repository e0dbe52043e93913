#include "ripple/report/results.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"

namespace hitcheck::ripple {
namespace {

constexpr Rule wave_vanishes{"wave-vanishes", Severity::warning};
constexpr Rule wave_stops_short{"wave-stops-short", Severity::warning};
constexpr Rule permanent_bump{"permanent-bump", Severity::warning};
constexpr Rule too_coarse{"mesh-too-coarse", Severity::warning};
constexpr Rule no_impact{"no-impact", Severity::warning};
constexpr Rule off_surface{"impact-off-surface", Severity::warning};

constexpr std::size_t most_impacts = 1000;

double idle_bump(const RippleInput& input, const RippleResult& result) {
  return result.idle_bump_per_slot * static_cast<double>(input.shader.slots);
}

std::vector<Finding> failures_of(const RippleInput& input, const RippleResult& result) {
  const Shader& shader = input.shader;
  std::vector<Finding> findings;
  if (result.overwritten > 0) {
    findings.push_back(make_finding(
        wave_vanishes, input.places.slots,
        fmt::format("{} of {} vanish on the surface, because their slot is taken again",
                    result.overwritten, counted(result.waves.size(), "wave")),
        fmt::format("Use {} slots, or faster waves.", result.slots_needed)));
  }
  if (result.progression_needed > shader.max_progression) {
    findings.push_back(
        make_finding(wave_stops_short, input.places.max_progression,
                     fmt::format("a wave ends after {} cm and never reaches {} of the surface",
                                 shortest(shader.max_progression), percent(result.unreached)),
                     fmt::format("Raise max_progression to {}.",
                                 shortest(std::ceil(result.progression_needed)))));
  }
  if (result.idle_bump_per_slot != 0) {
    findings.push_back(make_finding(
        permanent_bump, input.places.idle_point,
        fmt::format("idle slots are parked {} from the surface, and together raise a permanent "
                    "bump of {} cm",
                    length_text(result.idle_distance), rounded(idle_bump(input, result), 2)),
        fmt::format("Move idle_point at least {} cm from the surface.", shortest(shader.size))));
  }
  if (result.coarse > 0) {
    findings.push_back(
        make_finding(too_coarse, input.places.size,
                     fmt::format("on {} of the surface, vertices are further apart than the size "
                                 "of {} cm, so it shows spikes or no ring",
                                 percent(result.coarse), shortest(shader.size)),
                     fmt::format("Subdivide the mesh, or raise size to {}.",
                                 shortest(std::ceil(result.size_needed * 10) / 10))));
  }
  return findings;
}

void add_input_findings(const RippleInput& input, const RippleResult& result,
                        std::vector<Finding>& findings) {
  if (result.impacts.empty() && !input.projectiles.empty())
    findings.push_back(
        make_finding(no_impact, input.places.projectiles, "no projectile strikes the surface",
                     "Check their locations and velocities, which are in the world."));
  for (const Impact& impact :
       std::span(input.listed).first(std::min(input.listed.size(), most_impacts))) {
    const double gap = input.surface_mesh.nearest(impact.point);
    if (gap <= input.surface_mesh.farthest(impact.point) / 2 + input.shader.size) continue;
    findings.push_back(make_finding(
        off_surface, input.places.impacts,
        fmt::format("the impact at {} is {} from the surface", point_text(impact.point),
                    length_text(gap)),
        "Give points in the surface's own space, before its location, rotation and scale."));
    break;
  }
  if (input.level)
    findings.insert(findings.end(), input.level->findings.begin(), input.level->findings.end());
}

Json impacts_json(const RippleInput& input, const RippleResult& result) {
  Json impacts = Json::array();
  for (std::size_t k = 0; k < std::min(result.waves.size(), most_impacts); ++k) {
    const WaveLife& wave = result.waves[k];
    impacts.push_back(Json::object({{"time", wave.impact.time},
                                    {"point", to_json(wave.impact.point)},
                                    {"projectile", text_or_null(wave.impact.projectile)},
                                    {"slot", k % input.shader.slots},
                                    {"overwritten_at", wave.overwritten_at}}));
  }
  return impacts;
}

Json results_of(const RippleInput& input, const RippleResult& result) {
  Json probes = Json::object();
  for (const Probe& probe : input.probes) {
    add_member(probes, probe.name,
               Json::object({{"displacement",
                              Waves(input.shader, result.impacts, probe.time).lift_at(probe.point)},
                             {"glow", glow_at(input, probe.point, probe.time)}}));
  }
  return Json::object({{"overwritten", result.overwritten},
                       {"slots_needed", result.slots_needed},
                       {"unreached_fraction", result.unreached},
                       {"max_progression_needed", result.progression_needed},
                       {"idle_bump", idle_bump(input, result)},
                       {"idle_bump_per_slot", result.idle_bump_per_slot},
                       {"coarse_fraction", result.coarse},
                       {"size_needed", result.size_needed},
                       {"glow", result.glow ? Json::object({{"fraction", result.glow->share},
                                                            {"peak", result.glow->peak}})
                                            : Json()},
                       {"probes", std::move(probes)},
                       {"impact_count", result.impacts.size()},
                       {"impacts", impacts_json(input, result)}});
}

}  // namespace

AnalysisOutput output_of(const RippleInput& input, const RippleResult& result) {
  AnalysisOutput output{"", results_of(input, result), failures_of(input, result)};
  output.headline = fmt::format(
      "{} on {}: {}. The least that work are {}, a size of {} cm and a max_progression of {} cm.",
      counted(result.impacts.size(), "impact"), quote(input.surface.name),
      output.findings.empty() ? "the effect works" : counted(output.findings.size(), "failure"),
      counted(result.slots_needed, "slot"), shortest(std::ceil(result.size_needed * 10) / 10),
      shortest(std::ceil(result.progression_needed)));
  add_input_findings(input, result, output.findings);
  return output;
}

Mesh displaced_mesh(const RippleInput& input, const RippleResult& result, double time) {
  const Waves waves(input.shader, result.impacts, time);
  const std::vector<Vec3> normals = input.surface_mesh.normals();
  Mesh mesh = input.surface_mesh.mesh();
  for (std::size_t i = 0; i < normals.size(); ++i)
    mesh.vertices[i] = mesh.vertices[i] + normals[i] * waves.lift_at(mesh.vertices[i]);
  return mesh;
}

}  // namespace hitcheck::ripple
