#include "scene/read_swing.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "scene/read_shape.h"
#include "scene/socket_tracks.h"

namespace hitcheck {
namespace {

/// Seconds. Within a day, a double still resolves the motion of any weapon to well under 0.001 cm.
constexpr Bounds time_bounds{.low = -86400, .high = 86400};

double later_time(const Setting& key, std::span<const SwingKey> earlier) {
  const double time = key.at("time").number(time_bounds);
  if (!earlier.empty() && time < earlier.back().time + 1e-9) {
    key.at("time").fail(fmt::format("this key is no later than the one before it, at {} s",
                                    shortest(earlier.back().time)),
                        "List the keys in order of time.");
  }
  return time;
}

SwingPtr read_keys(const Setting& list) {
  std::vector<SwingKey> keys;
  for (const Setting& key : list.items(1)) {
    key.allow({"time", "start", "end", "rotation"});
    const double time = later_time(key, keys);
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

SwingPtr read_clip(const Loader& loader, const Setting& setting, const HitBox& hit_box,
                   const Placement& mesh) {
  setting.allow({"file", "name", "unit", "start", "end"});
  const NamedClip clip(loader, setting);
  const bool own_bones = setting.find("start") || hit_box.start_socket.empty();
  const auto socket = [&](std::string_view key, const std::string& name) {
    return setting.find(key) || own_bones ? clip.socket(setting.at(key))
                                          : Socket{clip.node(name, setting.place())};
  };
  const Socket start = socket("start", hit_box.start_socket);
  const bool has_end = setting.find("end") || (!own_bones && !hit_box.end_socket.empty());
  return clip.swing(start, has_end ? socket("end", hit_box.end_socket) : start, mesh);
}

}  // namespace

SwingPtr read_motion(const Setting& owner) {
  if (!owner.find("velocity") && !owner.find("path")) return nullptr;
  const Setting motion = owner.one_of({"velocity", "path"});
  std::vector<SwingKey> keys;
  if (motion.key() == "velocity") {
    const Vec3 velocity = read_vector(motion, {.low = -1e5, .high = 1e5});
    for (const double time : {time_bounds.low, 0.0, time_bounds.high})
      keys.push_back({time, {velocity * time, velocity * time}});
    return std::make_shared<const KeyedSwing>(std::move(keys));
  }
  for (const Setting& key : motion.items(1)) {
    key.allow({"time", "offset", "yaw"});
    const Vec3 offset = read_vector_or(key, "offset");
    keys.push_back({later_time(key, keys), {offset, offset, {0, key.number_or("yaw", 0), 0}}});
  }
  return std::make_shared<const KeyedSwing>(std::move(keys));
}

SwingPtr read_swing(const Loader& loader, const Setting& setting, const HitBox& hit_box,
                    const Placement& mesh) {
  const Setting::Keys forms{"keys", "arc", "clip"};
  setting.allow(forms);
  const Setting form = setting.one_of(forms);
  if (form.key() == "keys") return read_keys(form);
  return form.key() == "arc" ? read_sweep(form) : read_clip(loader, form, hit_box, mesh);
}

Interval read_window(const Setting& setting) {
  const std::vector<double> ends = setting.numbers(2, "[start, end]", time_bounds);
  if (ends[1] < ends[0])
    setting.fail("the window ends before it starts", "Write it as [start, end], in seconds.");
  return {ends[0], ends[1]};
}

NamedClip::NamedClip(const Loader& loader, const Setting& setting)
    : file_(setting.at("file").file()), model_(load_animation(loader, file_, read_unit(setting))) {
  if (model_.clips.empty())
    setting.at("file").fail(file_.shown() + " holds no animation",
                            "Export it with its animations.");
  if (const auto name = setting.find("name")) {
    clip_ = static_cast<std::size_t>(&name->choice(model_.clips, "clip") - model_.clips.data());
  } else if (model_.clips.size() > 1) {
    setting.fail(
        fmt::format("{} has {} clips, and none is named here", file_.shown(), model_.clips.size()),
        "Name one. hitcheck inspect lists them.");
  }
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
