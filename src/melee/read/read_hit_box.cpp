#include "melee/read/read_hit_box.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/game/skill_table.h"
#include "load/keys/takes.h"
#include "load/scene/read_shape.h"
#include "unreal/names.h"

namespace hitcheck::melee {
namespace {

struct ExtentKeys : ObjectKeys {
  ExtentKeys() : ObjectKeys("xyz") {}
  Key<double> x{this, "X", takes::centimetres(not_negative), required, "Half of the box's length."};
  Key<double> y{this, "Y", takes::centimetres(not_negative), required, "Half of its width."};
  Key<double> z{this, "Z", takes::centimetres(not_negative), required, "Half of its height."};
};

/// As a list, or as Unreal exports it.
KeyType<Vec3> box_extent() {
  const auto& key = keys<ExtentKeys>();
  KeyType<Vec3> type = takes::vector("cm", not_negative);
  type.form = takes::either({type.form, takes::object(key).form}).form;
  type.read = [&key, list = type.read](const Setting& extent) {
    if (extent.kind() != ValueKind::object) return list(extent);
    key.check(extent);
    return Vec3{key.x.of(extent), key.y.of(extent), key.z.of(extent)};
  };
  return type;
}

struct HitBoxKeys : ObjectKeys {
  HitBoxKeys() : ObjectKeys("hitbox") {}
  Key<FileRef> table{this, "table", takes::file_path(), omissible,
                     "A skill table to take the hit box from. The fields below then replace its "
                     "values, and their defaults do not apply."};
  Key<Setting> skill{this, "skill", skill_reference(), omissible,
                     "The skill in that table, by ID or row name."};
  Key<int> attack{this, "attack", takes::integer(not_negative), 0,
                  "An index into that skill's AttackData."};
  Key<Setting> shape{this, "shape", takes::object(shape_keys()), omissible,
                     "In place of a table and a DetectionType: any shape, such as an arc. It "
                     "stands as a Box does."};
  Key<Detection> detection{this, "DetectionType", takes::choice(detection_names, "DetectionType"),
                           HitBox().detection, "The volume at a pose."};
  Key<std::string> mesh_tag{this, "MeshComponentTag", takes::text(), omissible,
                            "The mesh that has the sockets."};
  Key<std::string> start_socket{this, "StartSocketName", takes::text(), omissible,
                                "The socket at the weapon's base."};
  Key<std::string> end_socket{this, "EndSocketName", takes::text(), omissible,
                              "The socket at its tip."};
  Key<double> radius{
      this, "Radius", takes::centimetres(not_negative), HitBox().radius,
      "Of a Sphere or a Capsule. It grows a `shape` on all sides, and is then 0 by default."};
  Key<double> half_height{this, "HalfHeight", takes::centimetres(not_negative),
                          HitBox().half_height, "Of a Capsule, caps included."};
  Key<Vec3> extent{this, "BoxExtent", box_extent(), HitBox().extent, "Half of the size of a Box."};
  Key<bool> interpolate{this, "bUseInterpolation", takes::boolean(), HitBox().interpolate,
                        "Whether the game tests blended poses between its ticks."};
  Key<int> steps{this, "InterpolationSteps", takes::integer(step_bounds),
                 HitBox().interpolation_steps,
                 "How many it then tests at each tick. The game takes 0 and 1 for 2."};
};

/// Refuses the keys that the setting's form of hit box would not read.
void refuse(const Setting& setting, const KeyList& unread) {
  KeyList others = hit_box_keys().all();
  std::erase_if(others, [&](const KeyInfo* key) { return std::ranges::count(unread, key) > 0; });
  setting.allow(key_names(others));
}

/// `box`, with the fields that the setting writes out.
HitBox with_fields(HitBox box, const Setting& setting) {
  const auto& key = keys<HitBoxKeys>();
  const auto take = [&](const auto& field, auto& value) { value = field.value_or(setting, value); };
  take(key.detection, box.detection);
  take(key.mesh_tag, box.mesh_tag);
  take(key.start_socket, box.start_socket);
  take(key.end_socket, box.end_socket);
  take(key.radius, box.radius);
  take(key.half_height, box.half_height);
  take(key.extent, box.extent);
  take(key.interpolate, box.interpolate);
  take(key.steps, box.interpolation_steps);
  for (std::string* name : {&box.mesh_tag, &box.start_socket, &box.end_socket}) {
    if (is_none(*name)) name->clear();
  }
  return box;
}

/// A table's values have passed no bounds yet.
void check_sizes(const HitBox& box, const Place& place) {
  std::vector<double> sizes;
  if (box.detection == Detection::box) sizes = {box.extent.x, box.extent.y, box.extent.z};
  if (box.detection == Detection::sphere) sizes = {box.radius};
  if (box.detection == Detection::capsule) sizes = {box.radius, std::max(box.half_height, 0.0)};
  for (const double size : sizes) {
    if (size >= 0 && size <= Bounds::largest) continue;
    throw InputError(rules::invalid_setting, place,
                     fmt::format("the {} has a size of {}", name_of(box.detection), shortest(size)),
                     "Give it sizes from 0 up, in centimetres.");
  }
  if (box.steps() > step_bounds.high) {
    throw InputError(rules::invalid_setting, place,
                     fmt::format("the hit box has {} interpolation steps", box.steps()),
                     fmt::format("hitcheck simulates up to {}.", step_bounds.high));
  }
}

ChosenHitBox read_from_table(const Loader& loader, const Setting& setting, const Profile& profile) {
  const auto& key = keys<HitBoxKeys>();
  const auto skills = std::make_shared<const SkillTable>(loader, key.table.at(setting), profile);
  const SkillTable& table = *skills;
  const Setting id = key.skill.of(setting);
  const SkillRow skill = table.skill(table.id_named_by(id), id.place());
  const auto index = static_cast<std::size_t>(key.attack.of(setting));
  if (index >= skill.attacks.size()) {
    key.attack.in(setting).value_or(setting).fail(
        fmt::format("skill {} has no attack {}: its {} has {}", skill.key, index,
                    profile.name_of(Column::attacks),
                    counted(skill.attacks.size(), "entry", "entries")),
        "Attacks count from 0.");
  }
  const Attack& attack = skill.attacks[index];
  table.require(skill.source_of(attack), Column::hit_box);
  ChosenHitBox chosen{with_fields(attack.hit_box, setting),
                      table.find(skill.source_of(attack), Column::hit_box).place(),
                      AttackId{skill.id, index, skill.key,
                               [skills](std::string_view name, const Place& place) {
                                 return skills->reading().skill_named(name, place);
                               }},
                      key.radius.find(setting)};
  check_sizes(chosen.hit_box, chosen.place);
  return chosen;
}

}  // namespace

const ObjectKeys& hit_box_keys() {
  return keys<HitBoxKeys>();
}

HitBox changed_hit_box(const HitBox& box, const Setting& setting) {
  const auto& key = keys<HitBoxKeys>();
  refuse(setting, {&key.table, &key.skill, &key.attack, &key.shape, &key.mesh_tag,
                   &key.start_socket, &key.end_socket});
  return with_fields(box, setting);
}

ChosenHitBox read_hit_box(const Loader& loader, const Setting& setting, const Profile& profile) {
  const auto& key = keys<HitBoxKeys>();
  if (key.table.in(setting) || key.skill.in(setting)) {
    refuse(setting, {&key.shape});
    return read_from_table(loader, setting, profile);
  }
  const auto shape = key.shape.find(setting);
  if (!shape) {
    refuse(setting, {&key.attack});
    return {with_fields({}, setting), setting.place()};
  }
  refuse(setting, {&key.attack, &key.detection, &key.mesh_tag, &key.half_height, &key.extent});
  const HitBox box = with_fields({.radius = 0}, setting);
  return {box.with_shape(std::make_shared<const HitShape>(Body{read_shape(loader, *shape)}),
                         box.radius),
          setting.place()};
}

}  // namespace hitcheck::melee
