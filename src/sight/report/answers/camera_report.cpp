#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "sight/report/answers/answers.h"

namespace hitcheck::sight {
namespace {

/// As a scenario's observers.
Json cameras_json(const CameraPlan& plan) {
  int number = 0;
  return json_array(plan.cameras, [&](const Viewpoint& camera) {
    return Json::object({{"name", fmt::format("camera{}", ++number)},
                         {"location", to_json(camera.eye)},
                         {"yaw", camera.yaw},
                         {"pitch", camera.pitch},
                         {"far_angle", camera.far_angle},
                         {"far_distance", camera.far_distance}});
  });
}

}  // namespace

FloorScale AnswerReport::cameras(const CameraQuestion& question, const CameraPlan& plan) const {
  constexpr Rule falls_short{"cameras-fall-short", Severity::warning};
  constexpr Style camera_dot{.fill = colours::orange, .line = colours::ink};
  constexpr Style camera_gaze{.line = colours::ink, .width = 2};
  constexpr std::size_t most_listed = 20;
  const double share = static_cast<double>(plan.seen) / static_cast<double>(plan.wanted);
  const bool is_enough = share + 1e-9 >= question.share;
  const std::size_t count = plan.cameras.size();
  add_member(output.results, "cameras",
             Json::object({{"count", count},
                           {"at_least", plan.at_least},
                           {"seen_fraction", share},
                           {"enough", is_enough},
                           {"places_tried", plan.places},
                           {"observers", cameras_json(plan)}}));

  FloorScale scale{.file_stem = "cameras",
                   .title = "the fewest cameras",
                   .value = [&plan](SpanId span) { return plan.state[span]; },
                   .shows_observers = question.adds};
  scale.add_band("Not asked for", colours::grid, 0);
  scale.add_band("Left unseen", blind_colour, 1);
  scale.add_band("Seen", scale_colour(0.5), infinity);
  const std::string what =
      question.region ? quote(input.regions[*question.region].name) : "the floor";
  scale.answer = fmt::format(
      "With {}{}, {} of {} is seen. Of {} tried, {}.", counted(count, "camera"),
      question.adds ? " more" : "", percent(share), what, counted(plan.places, "place"),
      plan.at_least >= count ? "no fewer can do that"
                             : fmt::format("at least {} are needed, so this may be {} too many",
                                           plan.at_least, count - plan.at_least));
  if (plan.places == 0) scale.answer = "No wall or ceiling is high enough for a camera to hang on.";
  scale.advice = {fmt::format(
      "Each has a cone of {}° and sees {}, with a pitch of {}°:", shortest(question.like.far_angle),
      length_text(question.like.far_distance), shortest(question.like.pitch))};
  const double pointer = length(floor.grid.bounds().size()) / 40;
  for (std::size_t i = 0; i < count; ++i) {
    const Viewpoint& camera = plan.cameras[i];
    for (const double edge : {-0.5, 0.5}) {
      if (camera.far_angle < 360)
        scale.marks.push_back(
            {{camera.eye,
              camera.eye +
                  at_height(sincos_degrees(camera.yaw + edge * camera.far_angle) * pointer, 0)},
             camera_gaze});
    }
    scale.marks.push_back({{camera.eye}, camera_dot, std::to_string(i + 1)});
    if (i < most_listed)
      scale.advice.push_back(fmt::format("{}.  At {}, with a yaw of {}°", i + 1,
                                         editor_location(camera.eye), rounded(camera.yaw)));
  }
  scale.mark_legend = {{"Camera", Swatch::dot, camera_dot},
                       {"Edges of its cone", Swatch::line, camera_gaze}};
  if (!is_enough && plan.places == 0)
    output.findings.push_back(make_finding(
        falls_short, question.place, "no wall or ceiling is high enough for a camera to hang on",
        R"(Give a lower "height", or "mounts": "anywhere" for poles.)"));
  else if (!is_enough)
    output.findings.push_back(make_finding(
        falls_short, question.place,
        fmt::format("the cameras see {} of {}, and {} is asked for", percent(share), what,
                    percent(question.share)),
        R"(cameras.png shows what is left. Give a longer "far_distance", a lower "share", or "mounts": "anywhere".)"));
  return scale;
}

}  // namespace hitcheck::sight
