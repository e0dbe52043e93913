// The fields of skill, character, skill bag and item tables that hitcheck understands.
#pragma once

#include <array>
#include <cstdint>

#include "core/named.h"

namespace hitcheck {

// clang-format off
enum class Column : std::uint8_t {
  skill_id, skill_class, stamina_costs, item_costs, cast_range, cool_time, montage, attacks,
  element_class, next_skill,
  cost, phase, item_kind, item_id, item_count,
  damage_min, damage_max, stamina_damage, element, hit_box, hit_stop, hit_stop_duration,
  knockback, own_direction, knockback_direction,
  detection, mesh_tag, start_socket, end_socket, radius, half_height, box_extent, interpolate, steps,
  character_id, character_type, elements, skill_list, bag_id, hp, stamina, stamina_rate,
  walk_speed, drops,
  bag_types, bag_weights,
  equipment, uses_bullet, bullets, damage_bonus, defence_bonus,
};
// clang-format on

/// Our name for each column, in the order of the enum. A profile maps them onto a game's own.
inline constexpr auto column_names = std::to_array<Named<Column>>({
    {"SkillID", Column::skill_id},
    {"SkillClass", Column::skill_class},
    {"StaminaCosts", Column::stamina_costs},
    {"ItemCosts", Column::item_costs},
    {"CastRange", Column::cast_range},
    {"CoolTime", Column::cool_time},
    {"Montage", Column::montage},
    {"AttackData", Column::attacks},
    {"ElementClass", Column::element_class},
    {"NextSkillID", Column::next_skill},
    {"Cost", Column::cost},
    {"Phase", Column::phase},
    {"RefKind", Column::item_kind},
    {"ItemID", Column::item_id},
    {"Count", Column::item_count},
    {"HealthDamageAmountMin", Column::damage_min},
    {"HealthDamageAmountMax", Column::damage_max},
    {"StaminaDamageAmount", Column::stamina_damage},
    {"AttackElementalAttribute", Column::element},
    {"HitBoxData", Column::hit_box},
    {"bEnableHitStop", Column::hit_stop},
    {"HitStopDuration", Column::hit_stop_duration},
    {"KnockBackForce", Column::knockback},
    {"bUseCustomKnockBackDirection", Column::own_direction},
    {"KnockBackDirection", Column::knockback_direction},
    {"DetectionType", Column::detection},
    {"MeshComponentTag", Column::mesh_tag},
    {"StartSocketName", Column::start_socket},
    {"EndSocketName", Column::end_socket},
    {"Radius", Column::radius},
    {"HalfHeight", Column::half_height},
    {"BoxExtent", Column::box_extent},
    {"bUseInterpolation", Column::interpolate},
    {"InterpolationSteps", Column::steps},
    {"AreaObjectID", Column::character_id},
    {"AreaObjectType", Column::character_type},
    {"DefenceElementalAttributes", Column::elements},
    {"SkillList", Column::skill_list},
    {"SkillBagID", Column::bag_id},
    {"HPMax", Column::hp},
    {"StaminaMax", Column::stamina},
    {"StaminaRecoveryRate", Column::stamina_rate},
    {"WalkSpeed", Column::walk_speed},
    {"PossibleDropItemID", Column::drops},
    {"TypeSkillBag", Column::bag_types},
    {"SkillID_Weight", Column::bag_weights},
    {"EquipmentData", Column::equipment},
    {"bUseBullet", Column::uses_bullet},
    {"BulletItemID", Column::bullets},
    {"DamageBonus", Column::damage_bonus},
    {"DefenseBonus", Column::defence_bonus},
});

constexpr std::size_t index_of(Column column) {
  return static_cast<std::size_t>(column);
}

static_assert([] {
  for (std::size_t i = 0; i < column_names.size(); ++i) {
    if (index_of(column_names[i].value) != i) return false;
  }
  return true;
}());

}  // namespace hitcheck
