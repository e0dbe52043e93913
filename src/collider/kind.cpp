#include "collider/kind.h"

#include "collider/read/read_input.h"
#include "collider/report/picture.h"
#include "collider/report/results.h"

namespace hitcheck::collider {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const ColliderInput input = read_input(context.loader, scenario, context.name);
  const ColliderResult result = simulate(input, context.jobs);
  const double export_time = input.export_time.value_or(result.worst_time);
  AnalysisOutput output = output_of(input, result);
  if (context.files)
    output.files.push_back({"collider.obj", obj_of(input.arc_at(export_time), input.mesh_name)});
  if (context.images)
    output.pictures.push_back({"pieces.png", arc_picture(input, result, output, context.name)});
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"collider",
          scenario_keys,
          run,
          {{"Pieces", "pieces"},
           {"Segments needed", "segments_needed"},
           {"Outer gap", "outer_gap", Unit::length},
           {"Inner intrusion", "inner_intrusion", Unit::length}}};
}

}  // namespace hitcheck::collider
