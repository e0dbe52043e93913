#include "collider/kind.h"

#include "collider/report/picture.h"
#include "collider/report/results.h"

namespace hitcheck::collider {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Study study = read_study(context.loader, scenario, context.name);
  const Outcome outcome = run_study(study, context.jobs);
  const double export_time = scenario.number_or("export_time", outcome.worst_time, not_negative);
  AnalysisOutput output = output_of(study, outcome);
  if (context.files)
    output.files.push_back({"collider.obj", obj_of(study.arc_at(export_time), study.mesh_name)});
  if (context.images)
    output.pictures.push_back({"pieces.png", arc_picture(study, outcome, output, context.name)});
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"collider",
          {"shape", "tolerance", "keys", "probes", "duration", "fps", "mesh_name", "export_time"},
          run,
          {{"Pieces", "pieces"},
           {"Segments needed", "segments_needed"},
           {"Outer gap", "outer_gap", Unit::length},
           {"Inner intrusion", "inner_intrusion", Unit::length}}};
}

}  // namespace hitcheck::collider
