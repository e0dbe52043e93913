#include "load/animation/read_swing.h"

#include <fmt/core.h>

#include "load/animation/read_performer.h"
#include "load/animation/socket_tracks.h"
#include "load/keys/takes.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

struct PoseKeys : ObjectKeys {
  PoseKeys() : ObjectKeys("swing_key") {}
  Key<double> time{this, "time", takes::seconds(time_bounds), required,
                   "Later than that of the key before it."};
  Key<Vec3> start{this, "start", takes::vector(), required, "The weapon's base."};
  Key<Vec3> end{this, "end", takes::vector(), by_default("the start"), "Its tip."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), Rotator(),
                        "Of a capsule, box or shape."};
};

struct SwingArcKeys : ObjectKeys {
  SwingArcKeys() : ObjectKeys("swing_arc") {}
  Key<Vec3> pivot{this, "pivot", takes::vector(), Vec3(), "The point that the blade turns about."};
  Key<double> inner{this, "inner", takes::centimetres(), required,
                    "From the pivot to the blade's base."};
  Key<double> outer{this, "outer", takes::centimetres(), required, "From the pivot to its tip."};
  Key<double> from_yaw{this, "from_yaw", takes::degrees(), required, "Where it points at time 0."};
  Key<double> to_yaw{this, "to_yaw", takes::degrees(), required, "Where it points at the end."};
  Key<double> duration{this, "duration", takes::seconds({.low = 1e-6, .high = time_bounds.high}),
                       required, "How long it turns."};
};

struct SocketKeys : ObjectKeys {
  SocketKeys() : ObjectKeys("socket") {}
  Key<std::string> bone{
      this, "bone", takes::text(), required,
      "The name of a bone, in any case. In an Unreal asset it may be a socket or a component."};
  Key<Vec3> offset{this, "offset", takes::vector(), Vec3(),
                   "Along the bone's axes, whatever its scale."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), Rotator(), "From the bone's axes."};
};

struct ClipKeys : ObjectKeys {
  ClipKeys() : ObjectKeys("clip", {&performer_keys()}) {}
  Key<FileRef> file{
      this, "file", takes::file_path(), required,
      "An Unreal sequence or montage, a glTF or FBX file, or a CSV file of recorded sockets."};
  Key<std::string> name{this, "name", takes::text(), by_default("the only one"),
                        "The name of an animation in the file."};
  Key<double> unit{this, "unit", file_unit(), by_default("by the file's format"),
                   "The size of the file's unit."};
};

struct SwingClipKeys : ObjectKeys {
  SwingClipKeys() : ObjectKeys("swing_clip", {&clip_keys()}) {}
  Key<Setting> start{this, "start", takes::object(socket_keys()),
                     by_default("the hit box's start socket"),
                     "The weapon's base, which also gives its rotation."};
  Key<Setting> end{this, "end", takes::object(socket_keys()),
                   by_default("`start` if that is given, else the hit box's end socket"),
                   "Its tip."};
};

struct SwingKeys : ObjectKeys {
  SwingKeys() : ObjectKeys("swing") { exactly_one = own(); }
  Key<std::vector<Setting>> poses{this, "keys", takes::list_of(takes::object(keys<PoseKeys>()), 1),
                                  omissible, "Poses, between which points and angles run evenly."};
  Key<Setting> arc{this, "arc", takes::object(keys<SwingArcKeys>()), omissible,
                   "A level blade that turns evenly."};
  Key<Setting> clip{this, "clip", takes::object(keys<SwingClipKeys>()), omissible,
                    "Two sockets in an animation."};
};

SwingPtr read_poses(std::span<const Setting> items) {
  const auto& key = keys<PoseKeys>();
  std::vector<SwingKey> poses;
  for (const Setting& item : items) {
    const double time = key.time.of(item);
    if (!poses.empty()) check_key_order(key.time.at(item), time, poses.back().time);
    const Vec3 start = key.start.of(item);
    poses.push_back({time, {start, key.end.value_or(item, start), key.rotation.of(item)}});
  }
  return std::make_shared<const KeyedSwing>(std::move(poses));
}

Arc read_swing_arc(const Setting& arc) {
  const auto& key = keys<SwingArcKeys>();
  return {key.pivot.of(arc),    key.inner.of(arc),  key.outer.of(arc),
          key.from_yaw.of(arc), key.to_yaw.of(arc), key.duration.of(arc)};
}

AnimatedWeapon read_clip(const Loader& loader, const Setting& setting) {
  const auto& key = keys<SwingClipKeys>();
  AnimatedWeapon weapon{.animation = read_animation(loader, setting), .place = setting.place()};
  if (const auto start = key.start.find(setting)) weapon.start = read_socket(*start);
  if (const auto end = key.end.find(setting)) weapon.end = read_socket(*end);
  return weapon;
}

}  // namespace

const ObjectKeys& swing_keys() {
  return keys<SwingKeys>();
}

SwingSource read_swing(const Loader& loader, const Setting& setting) {
  const auto& key = keys<SwingKeys>();
  const KeyInfo& form = one_of(setting, key.exactly_one);
  if (&form == &key.poses) return read_poses(key.poses.of(setting));
  if (&form == &key.arc) return read_swing_arc(key.arc.of(setting));
  return read_clip(loader, key.clip.of(setting));
}

const ObjectKeys& clip_keys() {
  return keys<ClipKeys>();
}

AnimationPtr read_animation(const Loader& loader, const Setting& setting) {
  const auto& key = keys<ClipKeys>();
  const FileRef file = key.file.of(setting);
  if (file.extension() == ".uasset") {
    const PlayedAsset played(loader, load_timeline(loader, file),
                             read_performer(loader, setting, file));
    const Interval whole{0, played.timeline->asset->length};
    return std::make_shared<const Animation>(played.animation(whole, whole));
  }
  for (const KeyInfo* other : performer_keys().all()) {
    if (other->in(setting))
      other->at(setting).fail("this is only for an Unreal sequence or montage", "Remove it.");
  }
  const auto scene = load_animation(loader, file, key.unit.find(setting));
  if (scene->clips.empty())
    key.file.at(setting).fail(file.shown() + " holds no animation",
                              "Export it with its animations.");
  const auto name = key.name.in(setting);
  if (!name && scene->clips.size() > 1) {
    setting.fail(
        fmt::format("{} has {} clips, and none is named here", file.shown(), scene->clips.size()),
        "Name one. hitcheck inspect lists them.");
  }
  return std::make_shared<const Animation>(
      Animation{file.shown(), scene->nodes,
                name ? name->choice(scene->clips, "clip") : scene->clips.front(), scene->findings});
}

const ObjectKeys& socket_keys() {
  return keys<SocketKeys>();
}

BoneSocket read_socket(const Setting& setting) {
  const auto& key = keys<SocketKeys>();
  return {key.bone.of(setting), key.offset.of(setting), key.rotation.of(setting),
          key.bone.at(setting).place()};
}

KeyType<Interval> time_window() {
  KeyType<Interval> type = takes::interval("[start, end]", "s", time_bounds);
  type.read = [read = type.read](const Setting& setting) {
    const Interval window = read(setting);
    if (window.high < window.low)
      setting.fail("the window ends before it starts", "Write it as [start, end], in seconds.");
    return window;
  };
  return type;
}

}  // namespace hitcheck
