#include "load/animation/read_swing.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/animation/socket_tracks.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

SwingPtr read_keys(const Setting& list) {
  std::vector<SwingKey> keys;
  for (const Setting& key : list.items(1)) {
    key.allow({"time", "start", "end", "rotation"});
    const double time = read_key_time(key, keys.empty() ? -infinity : keys.back().time);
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

AnimatedWeapon read_clip(const Loader& loader, const Setting& setting) {
  setting.allow({"file", "name", "unit", "start", "end"});
  AnimatedWeapon weapon{.animation = read_animation(loader, setting), .place = setting.place()};
  if (const auto start = setting.find("start")) weapon.start = read_socket(*start);
  if (const auto end = setting.find("end")) weapon.end = read_socket(*end);
  return weapon;
}

}  // namespace

SwingSource read_swing(const Loader& loader, const Setting& setting) {
  const Setting::Keys forms{"keys", "arc", "clip"};
  setting.allow(forms);
  const Setting form = setting.one_of(forms);
  if (form.key() == "keys") return read_keys(form);
  if (form.key() == "arc") return read_sweep(form);
  return read_clip(loader, form);
}

Interval read_window(const Setting& setting) {
  const std::vector<double> ends = setting.numbers(2, "[start, end]", time_bounds);
  if (ends[1] < ends[0])
    setting.fail("the window ends before it starts", "Write it as [start, end], in seconds.");
  return {ends[0], ends[1]};
}

AnimationPtr read_animation(const Loader& loader, const Setting& setting) {
  const FileRef file = setting.at("file").file();
  const auto scene = load_animation(loader, file, read_unit(setting));
  if (scene->clips.empty())
    setting.at("file").fail(file.shown() + " holds no animation", "Export it with its animations.");
  const auto name = setting.find("name");
  if (!name && scene->clips.size() > 1) {
    setting.fail(
        fmt::format("{} has {} clips, and none is named here", file.shown(), scene->clips.size()),
        "Name one. hitcheck inspect lists them.");
  }
  return std::make_shared<const Animation>(
      Animation{file.shown(), scene->nodes,
                name ? name->choice(scene->clips, "clip") : scene->clips.front()});
}

BoneSocket read_socket(const Setting& setting) {
  setting.allow({"bone", "offset", "rotation"});
  const Setting bone = setting.at("bone");
  return {bone.text(), read_vector_or(setting, "offset"), read_rotation(setting), bone.place()};
}

}  // namespace hitcheck
