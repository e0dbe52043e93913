#include "ripple/kind.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "report/obj_writer.h"
#include "ripple/read/read_input.h"
#include "ripple/report/pictures.h"
#include "ripple/report/results.h"

namespace hitcheck::ripple {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const RippleInput input = read_input(context.loader, scenario);
  const RippleResult result = simulate(input, context.jobs);
  AnalysisOutput output = output_of(input, result);
  for (const double time :
       context.files ? std::set(input.exports.begin(), input.exports.end()) : std::set<double>()) {
    ObjWriter file;
    file.add(input.surface.name, displaced_mesh(input, result, time));
    output.files.push_back({fmt::format("surface-{}s.obj", shortest(time)), file.text()});
  }
  if (context.images) output.pictures = pictures_of(input, result, output, context.name);
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"ripple",
          scenario_keys,
          run,
          {{"Impacts", "impact_count"},
           {"Waves that vanish", "overwritten"},
           {"Slots needed", "slots_needed"},
           {"Too coarse", "coarse_fraction", Unit::share},
           {"Unreached", "unreached_fraction", Unit::share}}};
}

}  // namespace hitcheck::ripple
