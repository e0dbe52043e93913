#include "projection/kind.h"

#include "core/wording.h"
#include "geometry/convex.h"
#include "projection/picture.h"
#include "projection/results.h"
#include "scene/placement.h"

namespace hitcheck::projection {
namespace {

Stage read_stage(const Setting& scenario) {
  const Setting camera = scenario.at("camera");
  camera.allow({"location"});
  Stage stage{read_vector(camera.at("location")), scenario.number_or("plane_z", 0),
              read_actors(scenario.at("bodies").items(1))};
  if (stage.camera.z <= stage.plane_z) {
    camera.at("location")
        .fail("the camera is not above the gameplay plane", "Give it a Z greater than plane_z.");
  }
  for (const Actor& actor : stage.bodies) {
    if (convex_pieces(actor.body).size() == 1) continue;
    throw InputError(rules::invalid_setting, actor.place,
                     quote(actor.name) + " is not convex, and projection compares convex bodies",
                     "Give it a box, sphere, capsule, cylinder or convex shape.");
  }
  return stage;
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Stage stage = read_stage(scenario);
  const Comparison comparison = compare_views(stage, context.jobs);
  AnalysisOutput output = output_of(stage, comparison);
  if (context.images)
    output.pictures.push_back(
        {"mismatches.png", mismatch_picture(stage, comparison, output, context.name)});
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"projection", {"camera", "plane_z", "bodies"}, run};
}

}  // namespace hitcheck::projection
