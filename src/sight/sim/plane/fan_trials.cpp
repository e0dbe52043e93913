#include "sight/sim/plane/fan_trials.h"

#include <atomic>

#include "core/least_passing.h"
#include "core/parallel.h"
#include "core/random.h"
#include "sight/sim/plane/fan_audit.h"
#include "sight/sim/plane/visible_region.h"

namespace hitcheck::sight {
namespace {

struct Trial {
  Viewpoint cone;  // The viewpoint without its near sector, which far_casts cannot mend.
  StarRegion truth;
};

bool all_within(const World& world, std::span<const Trial> trials, const FanSettings& fan,
                double tolerance, int jobs) {
  std::atomic<bool> within = true;
  parallel_for(trials.size(), jobs, [&](std::size_t i) {
    if (!within) return;
    const StarRegion region = cast_fan(world, trials[i].cone, fan, EdgeFinding::on).region();
    if (std::max(area_of(difference(region, trials[i].truth)),
                 area_of(difference(trials[i].truth, region))) > tolerance)
      within = false;
  });
  return within;
}

void find_settings(const World& world, std::span<const Trial> trials, const AuditPlan& plan,
                   int jobs, FanTrials& result) {
  FanSettings fan = plan.fan;
  const auto passes = [&] { return all_within(world, trials, fan, plan.tolerance, jobs); };
  const auto gaps = least_passing(most_far_casts - 1, [&](int count) {
    fan.far_casts = count + 1;
    return passes();
  });
  if (!gaps) return;
  result.far_casts_needed = fan.far_casts = *gaps + 1;
  result.edge_threshold_allowed = plan.fan.edge_threshold;
  for (const double threshold :
       {10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001}) {
    fan.edge_threshold = threshold;
    if (threshold <= plan.fan.edge_threshold) return;
    if (!passes()) continue;
    result.edge_threshold_allowed = threshold;
    return;
  }
}

}  // namespace

FanTrials try_fan(const SightInput& input, const Floor& floor, const AuditPlan& plan, int jobs) {
  const World& world = input.level.world;
  std::vector<Viewpoint> eyes;
  Random random(input.seed, 1);
  for (Viewpoint eye : input.sample_eyes(floor, plan.observer, plan.positions)) {
    const double first = random.uniform(0, 360.0 / plan.headings);
    for (int i = 0; i < plan.headings && !blinding_body(world, eye); ++i) {
      eye.yaw = first + 360.0 * i / plan.headings;
      eyes.push_back(eye);
    }
  }
  const Sightlines sightlines(world, eyes, jobs);
  struct Measured {
    double leak;
    double loss;
    std::size_t rays;
    std::vector<std::size_t> missed;
  };
  std::vector<Measured> measured(eyes.size());
  std::vector<Trial> trials(eyes.size());
  parallel_for(eyes.size(), jobs, [&](std::size_t i) {
    const FanAudit audit =
        audit_fan(cast_fan(world, eyes[i], plan.fan, EdgeFinding::on), sightlines.region(eyes[i]));
    measured[i] = {area_of(audit.leaks), area_of(audit.losses), audit.fan.rays.size(),
                   audit.missed_bodies};
    trials[i].cone = eyes[i];
    trials[i].cone.near_distance = 0;
    trials[i].truth = sightlines.region(trials[i].cone);
  });
  FanTrials result{eyes.size(), {0, plan.observer}, {0, plan.observer}};
  for (std::size_t i = 0; i < eyes.size(); ++i) {
    if (measured[i].leak > result.leak.area) result.leak = {measured[i].leak, eyes[i]};
    if (measured[i].loss > result.loss.area) result.loss = {measured[i].loss, eyes[i]};
    for (const std::size_t body : measured[i].missed) ++result.skipped[body];
    result.mean_rays += static_cast<double>(measured[i].rays) / static_cast<double>(eyes.size());
    result.most_rays = std::max(result.most_rays, measured[i].rays);
  }
  find_settings(world, trials, plan, jobs, result);
  return result;
}

}  // namespace hitcheck::sight
