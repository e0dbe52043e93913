#include "projection/kind.h"

#include "projection/report/advice.h"
#include "projection/report/picture.h"
#include "projection/report/results.h"

namespace hitcheck::projection {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Stage stage = read_stage(context.loader, scenario);
  const Outcome outcome{compare_views(stage, context.jobs), survey_errors(stage, context.jobs)};
  AnalysisOutput output{headline_of(stage, outcome.comparison),
                        results_of(stage, outcome, context.jobs), findings_of(stage, outcome)};
  if (context.files)
    output.files.push_back({"colliders.json", colliders_file(stage, context.jobs)});
  if (context.images) {
    output.pictures = {
        {"mismatches.png", mismatch_picture(stage, outcome.comparison, output, context)},
        {"screen-error.png", screen_picture(stage, outcome.errors, context.name)}};
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {
      "projection",
      {"camera", "plane_z", "plane", "bodies", "layers", "duration", "fps", "probe", "tolerance"},
      run,
      {{"Look hit, but miss", "counts/looks_hit_but_misses"},
       {"Hit, but look clear", "counts/hits_but_looks_clear"},
       {"Largest error", "error", Unit::length},
       {"Camera distance needed", "camera_fix/distance", Unit::length}}};
}

}  // namespace hitcheck::projection
