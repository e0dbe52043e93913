#include "load/game/rows.h"

#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

HitBox read_hit_box(const RowReader& fields) {
  const double side = fields.default_of(Column::box_extent);
  return {.detection = fields.choice(Column::detection, detection_names, HitBox().detection),
          .mesh_tag = std::string(fields.name(Column::mesh_tag)),
          .start_socket = std::string(fields.name(Column::start_socket)),
          .end_socket = std::string(fields.name(Column::end_socket)),
          .radius = fields.number(Column::radius),
          .half_height = fields.number(Column::half_height),
          .extent = fields.vector(Column::box_extent, {side, side, side}),
          .interpolate = fields.flag(Column::interpolate),
          .interpolation_steps = fields.integer(Column::steps)};
}

Attack read_attack(const RowReader& fields) {
  return {.damage_min = fields.amount(Column::damage_min),
          .damage_max = fields.amount(Column::damage_max),
          .element = std::string(fields.entry(Column::element)),
          .hit_box = read_hit_box(fields.inner(Column::hit_box)),
          .hit_stop = fields.flag(Column::hit_stop),
          .hit_stop_duration = fields.number(Column::hit_stop_duration),
          .stamina_damage = fields.amount(Column::stamina_damage),
          .knockback = fields.amount(Column::knockback),
          .knockback_direction =
              fields.flag(Column::own_direction)
                  ? std::optional(fields.vector(Column::knockback_direction, {1, 0, 0}))
                  : std::nullopt};
}

constexpr auto item_kinds = std::to_array<Named<Cost::Kind>>(
    {{"FixedItemID", Cost::Kind::item}, {"CurrentWeaponBullet", Cost::Kind::weapon_bullet}});

Cost read_cost(const RowReader& fields, Column list) {
  Cost cost{.phase = fields.choice(Column::phase, cost_phases, CostPhase::on_fire)};
  if (list == Column::stamina_costs) {
    cost.amount = static_cast<int>(fields.amount(Column::cost, true));
  } else {
    cost.kind = fields.choice(Column::item_kind, item_kinds, Cost::Kind::item);
    cost.amount = fields.integer(Column::item_count);
    cost.item = fields.integer(Column::item_id);
  }
  return cost;
}

}  // namespace

SkillRow read_skill(const Columns& columns, Field row) {
  return read_skill_as(columns, row, std::nullopt, false);
}

SkillRow read_skill_as(const Columns& columns, Field row, std::optional<int> id, bool is_flat) {
  SkillRow skill{{.name = row.row().name}, row};
  const RowReader fields(columns, row, skill.faults);
  skill.id = id ? *id : fields.integer(Column::skill_id);
  skill.is_flat = is_flat;
  skill.class_name = fields.reference(Column::skill_class);
  skill.behaviour = columns.profile().skill_class(skill.class_name);
  skill.parts = is_flat ? std::vector{row} : fields.items(Column::attacks);
  skill.attacks.reserve(skill.parts.size());
  for (const Field item : skill.parts) skill.attacks.push_back(read_attack(fields.structure(item)));
  for (const Column list : {Column::stamina_costs, Column::item_costs}) {
    for (const Field item : fields.items(list)) {
      skill.parts.push_back(item);
      skill.costs.push_back(read_cost(fields.structure(item), list));
    }
  }
  skill.cast_range = fields.amount(Column::cast_range);
  skill.cool_time = fields.amount(Column::cool_time);
  skill.montage = fields.reference(Column::montage);
  skill.lacks_montage = skill.montage.empty() && fields.field(Column::montage);
  skill.element_class = fields.reference(Column::element_class);
  skill.next = fields.skill(fields.field(Column::next_skill));
  return skill;
}

Character read_character(const Columns& columns, Field row) {
  Character character{.source = row};
  const RowReader fields(columns, row, character.faults);
  character.is_player = equal_ignoring_case(fields.entry(Column::character_type), "Player");
  character.hp = fields.field(Column::hp) ? fields.amount(Column::hp) : character.hp;
  for (const Field item : fields.items(Column::elements)) {
    character.elements.emplace_back(fields.entry(item, Column::elements));
  }
  for (const Field item : fields.items(Column::skill_list))
    character.skills.push_back({item, fields.skill(item)});
  character.id = fields.integer(Column::character_id);
  character.stamina = fields.amount(Column::stamina);
  character.stamina_rate = fields.amount(Column::stamina_rate);
  character.walk_speed = fields.amount(Column::walk_speed);
  character.bag = fields.integer(Column::bag_id);
  return character;
}

SkillBag read_bag(const Columns& columns, Field row) {
  SkillBag bag{.source = row};
  const RowReader fields(columns, row, bag.faults);
  bag.id = fields.integer(Column::bag_id);
  for (const Field type : fields.entries(Column::bag_types)) {
    for (const Field entry : fields.structure(type).entries(Column::bag_weights)) {
      bag.entries.push_back({{entry, fields.integer_key(entry)},
                             fields.number(entry),
                             std::string(columns.profile().entry(Column::bag_types,
                                                                 entry_name(type.value().key())))});
    }
  }
  return bag;
}

Equipment read_equipment(const Columns& columns, Field row) {
  Equipment equipment;
  const RowReader fields = RowReader(columns, row, equipment.faults).inner(Column::equipment);
  equipment.skill = {fields.field(Column::skill_id), fields.skill(fields.field(Column::skill_id))};
  const std::vector<Field> bullets = fields.items(Column::bullets);
  if (fields.flag(Column::uses_bullet) && !bullets.empty())
    equipment.bullet = fields.integer(bullets.front());
  equipment.attack = fields.amount(Column::damage_bonus);
  equipment.defence = fields.amount(Column::defence_bonus);
  return equipment;
}

}  // namespace hitcheck
