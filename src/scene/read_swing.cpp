#include "scene/read_swing.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "scene/read_shape.h"

namespace hitcheck {
namespace {

/// Seconds. Within a day, a double still resolves the motion of any weapon to well under 0.001 cm.
constexpr Bounds time_bounds{.low = -86400, .high = 86400};

SwingPtr read_keys(const Setting& list) {
  std::vector<SwingKey> keys;
  for (const Setting& key : list.items(1)) {
    key.allow({"time", "start", "end", "rotation"});
    const double time = key.at("time").number(time_bounds);
    if (!keys.empty() && time < keys.back().time + 1e-9) {
      key.at("time").fail(fmt::format("this key is no later than the one before it, at {} s",
                                      shortest(keys.back().time)),
                          "List the keys in order of time.");
    }
    const Vec3 start = read_vector(key.at("start"));
    keys.push_back({time, {start, read_vector_or(key, "end", start), read_rotation(key)}});
  }
  return std::make_shared<const KeyedSwing>(std::move(keys));
}

SwingPtr read_sweep(const Setting& arc) {
  arc.allow({"pivot", "inner", "outer", "from_yaw", "to_yaw", "duration"});
  return arc_swing({read_vector_or(arc, "pivot"), arc.at("inner").number(),
                    arc.at("outer").number(), arc.at("from_yaw").number(),
                    arc.at("to_yaw").number(),
                    arc.at("duration").number({.low = 1e-6, .high = time_bounds.high})});
}

SwingPtr read_clip(const Setting& setting, const Placement& mesh) {
  setting.allow({"file", "name", "unit", "start", "end"});
  const NamedClip clip(setting);
  const Socket start = clip.socket(setting.at("start"));
  const auto end = setting.find("end");
  return clip.swing(start, end ? clip.socket(*end) : start, mesh);
}

}  // namespace

SwingPtr read_swing(const Setting& setting, const Placement& mesh) {
  const Setting::Keys forms{"keys", "arc", "clip"};
  setting.allow(forms);
  const Setting form = setting.one_of(forms);
  if (form.key() == "keys") return read_keys(form);
  return form.key() == "arc" ? read_sweep(form) : read_clip(form, mesh);
}

Interval read_window(const Setting& setting) {
  const std::vector<double> ends = setting.numbers(2, "[start, end]", time_bounds);
  if (ends[1] < ends[0])
    setting.fail("the window ends before it starts", "Write it as [start, end], in seconds.");
  return {ends[0], ends[1]};
}

NamedClip::NamedClip(const Setting& setting)
    : file_(setting.at("file").file()),
      model_(load_model(file_, ModelPart::animation, read_unit(setting))) {
  if (model_.clips.empty())
    setting.at("file").fail(file_.shown() + " holds no animation",
                            "Export it with its animations.");
  clip_ = static_cast<std::size_t>(&setting.at("name").choice(model_.clips, "clip") -
                                   model_.clips.data());
}

std::size_t NamedClip::node(std::string_view name, const Place& asked_at) const {
  std::vector<std::string> names;
  for (const Node& node : model_.nodes) names.push_back(node.name);
  // Unreal's names ignore case. Of nodes with one name, a bone is likelier meant than a mesh.
  const auto fit = [&](std::size_t node) {
    return std::tuple(equal_ignoring_case(names[node], name), names[node] == name,
                      model_.clips[clip_].motions.contains(node));
  };
  std::size_t best = 0;
  for (std::size_t node = 1; node < names.size(); ++node) {
    if (fit(node) > fit(best)) best = node;
  }
  if (!names.empty() && std::get<0>(fit(best))) return best;
  std::erase(names, "");
  throw InputError(rules::invalid_setting, asked_at,
                   fmt::format("{} has no bone {}", file_.shown(), quote(name)),
                   suggest(name, names));
}

Socket NamedClip::socket(const Setting& setting) const {
  setting.allow({"bone", "offset", "rotation"});
  const Setting bone = setting.at("bone");
  return {node(bone.text(), bone.place()), read_vector_or(setting, "offset"),
          read_rotation(setting)};
}

}  // namespace hitcheck
