#include "projection/kind.h"

#include "projection/read/read_input.h"
#include "projection/report/advice.h"
#include "projection/report/picture.h"
#include "projection/report/results.h"

namespace hitcheck::projection {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const ProjectionInput input = read_input(context.loader, scenario);
  const ProjectionResult result{compare_views(input, context.jobs),
                                measure_errors(input, context.jobs)};
  AnalysisOutput output{headline_of(input, result.comparison),
                        results_of(input, result, context.jobs), findings_of(input, result)};
  if (context.files)
    output.files.push_back({"colliders.json", colliders_file(input, context.jobs)});
  if (context.images) {
    output.pictures = {
        {"mismatches.png", mismatch_picture(input, result.comparison, output, context)},
        {"screen-error.png", screen_picture(input, result.errors, context.name)}};
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"projection",
          scenario_keys,
          run,
          {{"Look hit, but miss", "counts/looks_hit_but_misses"},
           {"Hit, but look clear", "counts/hits_but_looks_clear"},
           {"Largest error", "error", Unit::length},
           {"Camera distance needed", "camera_fix/distance", Unit::length}}};
}

}  // namespace hitcheck::projection
