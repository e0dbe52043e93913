#include "ripple/report/results.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::ripple {
namespace {

constexpr Rule wave_vanishes{"wave-vanishes", Severity::warning};
constexpr Rule wave_stops_short{"wave-stops-short", Severity::warning};
constexpr Rule permanent_bump{"permanent-bump", Severity::warning};
constexpr Rule too_coarse{"mesh-too-coarse", Severity::warning};
constexpr Rule no_impact{"no-impact", Severity::warning};
constexpr Rule off_surface{"impact-off-surface", Severity::warning};

constexpr std::size_t most_impacts = 1000;

double idle_bump(const Study& study, const Outcome& outcome) {
  return outcome.idle_bump_per_slot * static_cast<double>(study.shader.slots);
}

std::vector<Finding> failures_of(const Study& study, const Outcome& outcome) {
  const Shader& shader = study.shader;
  std::vector<Finding> findings;
  if (outcome.overwritten > 0) {
    findings.push_back(make_finding(
        wave_vanishes, study.place_of("slots"),
        fmt::format("{} of {} vanish on the surface, because their slot is taken again",
                    outcome.overwritten, counted(outcome.waves.size(), "wave")),
        fmt::format("Use {} slots, or faster waves.", outcome.slots_needed)));
  }
  if (outcome.progression_needed > shader.max_progression) {
    findings.push_back(
        make_finding(wave_stops_short, study.place_of("max_progression"),
                     fmt::format("a wave ends after {} cm and never reaches {} of the surface",
                                 shortest(shader.max_progression), percent(outcome.unreached)),
                     fmt::format("Raise max_progression to {}.",
                                 shortest(std::ceil(outcome.progression_needed)))));
  }
  if (outcome.idle_bump_per_slot != 0) {
    findings.push_back(make_finding(
        permanent_bump, study.place_of("idle_point"),
        fmt::format("idle slots are parked {} from the surface, and together raise a permanent "
                    "bump of {} cm",
                    length_text(outcome.idle_distance), rounded(idle_bump(study, outcome), 2)),
        fmt::format("Move idle_point at least {} cm from the surface.", shortest(shader.size))));
  }
  if (outcome.coarse > 0) {
    findings.push_back(
        make_finding(too_coarse, study.place_of("size"),
                     fmt::format("on {} of the surface, vertices are further apart than the size "
                                 "of {} cm, so it shows spikes or no ring",
                                 percent(outcome.coarse), shortest(shader.size)),
                     fmt::format("Subdivide the mesh, or raise size to {}.",
                                 shortest(std::ceil(outcome.size_needed * 10) / 10))));
  }
  return findings;
}

void add_input_findings(const Study& study, const Outcome& outcome,
                        std::vector<Finding>& findings) {
  if (outcome.impacts.empty() && !study.projectiles.empty())
    findings.push_back(
        make_finding(no_impact, study.place_of("projectiles"), "no projectile strikes the surface",
                     "Check their locations and velocities, which are in the world."));
  for (const Impact& impact :
       std::span(study.listed).first(std::min(study.listed.size(), most_impacts))) {
    const double gap = study.skin.nearest(impact.point);
    if (gap <= study.skin.farthest(impact.point) / 2 + study.shader.size) continue;
    findings.push_back(make_finding(
        off_surface, study.place_of("impacts"),
        fmt::format("the impact at {} is {} from the surface", point_text(impact.point),
                    length_text(gap)),
        "Give points in the surface's own space, before its location, rotation and scale."));
    break;
  }
  if (study.level)
    findings.insert(findings.end(), study.level->findings.begin(), study.level->findings.end());
}

Json impacts_json(const Study& study, const Outcome& outcome) {
  Json impacts = Json::array();
  for (std::size_t k = 0; k < std::min(outcome.waves.size(), most_impacts); ++k) {
    const WaveLife& wave = outcome.waves[k];
    impacts.push(Json::object(
        {{"time", wave.impact.time},
         {"point", to_json(wave.impact.point)},
         {"projectile", wave.impact.projectile.empty() ? Json() : Json(wave.impact.projectile)},
         {"slot", k % study.shader.slots},
         {"overwritten_at", wave.overwritten_at}}));
  }
  return impacts;
}

Json results_of(const Study& study, const Outcome& outcome) {
  Json probes = Json::object();
  for (const Probe& probe : study.probes) {
    probes.add(
        probe.name,
        Json::object({{"displacement",
                       Waves(study.shader, outcome.impacts, probe.time).lift_at(probe.point)},
                      {"glow", glow_at(study, probe.point, probe.time)}}));
  }
  return Json::object({{"overwritten", outcome.overwritten},
                       {"slots_needed", outcome.slots_needed},
                       {"unreached_fraction", outcome.unreached},
                       {"max_progression_needed", outcome.progression_needed},
                       {"idle_bump", idle_bump(study, outcome)},
                       {"idle_bump_per_slot", outcome.idle_bump_per_slot},
                       {"coarse_fraction", outcome.coarse},
                       {"size_needed", outcome.size_needed},
                       {"glow", outcome.glow ? Json::object({{"fraction", outcome.glow->share},
                                                             {"peak", outcome.glow->peak}})
                                             : Json()},
                       {"probes", std::move(probes)},
                       {"impact_count", outcome.impacts.size()},
                       {"impacts", impacts_json(study, outcome)}});
}

}  // namespace

AnalysisOutput output_of(const Study& study, const Outcome& outcome) {
  AnalysisOutput output{"", results_of(study, outcome), failures_of(study, outcome)};
  output.headline = fmt::format(
      "{} on {}: {}. The least that work are {}, a size of {} cm and a max_progression of {} cm.",
      counted(outcome.impacts.size(), "impact"), quote(study.surface.name),
      output.findings.empty() ? "the effect works" : counted(output.findings.size(), "failure"),
      counted(outcome.slots_needed, "slot"), shortest(std::ceil(outcome.size_needed * 10) / 10),
      shortest(std::ceil(outcome.progression_needed)));
  add_input_findings(study, outcome, output.findings);
  return output;
}

Mesh displaced_mesh(const Study& study, const Outcome& outcome, double time) {
  const Waves waves(study.shader, outcome.impacts, time);
  const std::vector<Vec3> normals = study.skin.normals();
  Mesh mesh = study.skin.mesh();
  for (std::size_t i = 0; i < normals.size(); ++i)
    mesh.vertices[i] = mesh.vertices[i] + normals[i] * waves.lift_at(mesh.vertices[i]);
  return mesh;
}

}  // namespace hitcheck::ripple
