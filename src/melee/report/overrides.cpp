#include "melee/report/overrides.h"

#include "load/animation/read_trace_method.h"
#include "report/analysis.h"

namespace hitcheck {

Json to_json(const HitBox& hit_box) {
  return Json::object({{"DetectionType", hit_box.type_name()},
                       {"Radius", hit_box.radius},
                       {"HalfHeight", hit_box.half_height},
                       {"BoxExtent", to_json(hit_box.extent)}});
}

Json to_json(const TraceMethod& method) {
  Json json = Json::object({{"type", name_of(method.type)}, {"name", method.name}});
  const bool points = method.type == TraceMethod::Type::points;
  if (points || method.type == TraceMethod::Type::sample_animation) {
    add_member(json, "count", method.count);
  } else {
    add_member(json, "step", method.amount);
  }
  if (points) add_member(json, "radius", method.amount);
  if (points) add_member(json, "samples", method.samples);
  return json;
}

namespace melee {

std::vector<std::string> overrides_for(const MeleeInput& input, const Setup& setup,
                                       const std::optional<Margin>& margin) {
  std::vector<std::string> overrides;
  const auto set = [&](const std::string& path, Json value) {
    overrides.push_back(path + "=" + one_line(std::move(value)));
  };
  const double rate = input.play_rate;
  set("fps", setup.fps);
  if (setup.window.low != input.window.low || setup.window.high != input.window.high)
    set("window", Json::array({setup.window.low * rate, setup.window.high * rate}));
  const Json old_box = to_json(input.hit_box);
  const Json box = to_json(setup.hit_box);
  for (const auto& [key, value] : box.items()) {
    if (value != old_box.at(key) && (!input.hit_box.shape || key == "Radius"))
      set("hitbox/" + key, value);
  }
  if (setup.method.type == TraceMethod::Type::blend) {
    set("steps", setup.method.count);
  } else {
    set("method", nullptr);  // An object would be laid over the old one's keys.
    set("method", to_json(setup.method));
    set("methods", false);
  }
  if (margin)
    set("margin", Json::object({{"size", margin->size},
                                {"before", margin->before * rate},
                                {"after", margin->after * rate}}));
  return overrides;
}

}  // namespace melee
}  // namespace hitcheck
