#include <utility>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "lint/game/game_checks.h"
#include "load/game/attack_faults.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

constexpr Rule cannot_hit{"hit-box-cannot-hit", Severity::error};
constexpr Rule too_few_steps{"too-few-steps", Severity::warning};
constexpr Rule endless_hit_stop{"endless-hit-stop", Severity::error};
constexpr Rule needed_field{"needed-field", Severity::error};
constexpr Rule ignored_field{"ignored-field", Severity::warning};
constexpr Rule wrong_caster{"wrong-caster", Severity::error};
constexpr Rule missing_montage{"missing-montage", Severity::warning};

/// The column that leaves the hit box with no volume, if one does.
std::optional<Column> emptying_column(const HitBox& box) {
  if (box.detection == Detection::line) {
    const bool a_point =
        box.end_socket.empty() || equal_ignoring_case(box.start_socket, box.end_socket);
    return a_point ? std::optional(Column::end_socket) : std::nullopt;
  }
  if (box.detection == Detection::box) {
    return std::min({box.extent.x, box.extent.y, box.extent.z}) <= 0
               ? std::optional(Column::box_extent)
               : std::nullopt;
  }
  return box.radius <= 0 ? std::optional(Column::radius) : std::nullopt;
}

void check_hit_box(Game& game, const SkillRow& skill, const Attack& attack) {
  const HitBox& box = attack.hit_box;
  const auto field = [&](Column column) {
    return game.find(game.find(skill.source_of(attack), Column::hit_box), column);
  };
  if (const auto column = emptying_column(box);
      column && game.find(skill.source_of(attack), Column::hit_box)) {
    const bool line = box.detection == Detection::line;
    game.set.report(
        cannot_hit, field(*column),
        line ? "this Line starts and ends at one point, so it never hits"
             : fmt::format("this {} has no volume, as its {} is not above 0",
                           name_of(box.detection), game.name(*column)),
        line ? fmt::format("Give {} another socket, or make it a Sphere.", game.name(*column))
             : "Give it a size in centimetres.");
  }
  if (box.interpolate && box.interpolation_steps < 2) {
    game.set.report(
        too_few_steps, field(Column::steps),
        fmt::format("{} is {}, which the game takes for 2", game.name(Column::steps),
                    box.interpolation_steps),
        fmt::format("Write 2 or more, or turn {} off.", game.name(Column::interpolate)));
  }
}

void check_attacks(Game& game, const SkillRow& skill) {
  for (std::size_t index = 0; index < skill.attacks.size(); ++index) {
    const Attack& attack = skill.attacks[index];
    for (Finding& fault : attack_faults(game.columns(skill.source), skill, index))
      game.set.report(skill.source, std::move(fault));
    // Every attack is exported with a hit box. One of an unknown class counts if it names a socket.
    const bool melee = skill.behaviour == nullptr ? !attack.hit_box.start_socket.empty()
                                                  : skill.behaviour->delivery == Delivery::melee;
    if (melee && skill.faults.empty()) check_hit_box(game, skill, attack);
    if (attack.hit_stop && attack.hit_stop_duration <= 0) {
      game.set.report(
          endless_hit_stop, game.find(skill.source_of(attack), Column::hit_stop_duration),
          fmt::format("a hit stop of {} s never ends, so the game stays in slow motion",
                      shortest(attack.hit_stop_duration)),
          fmt::format("Give it a time above 0, or turn {} off.", game.name(Column::hit_stop)));
    }
  }
}

void check_class_fields(Game& game, const SkillRow& skill, const SkillClass& behaviour) {
  const auto report = [&](const Rule& rule, Column column, std::string_view verb,
                          std::string hint) {
    game.set.report(
        rule, game.find(skill.source, column),
        fmt::format("the class {} {} {}", quote(skill.class_name), verb, game.name(column)),
        std::move(hint));
  };
  if (behaviour.needs_attack && skill.attacks.empty())
    report(needed_field, Column::attacks, "needs an entry in",
           "Add one. Without it the skill crashes the game or does nothing.");
  if (behaviour.element_class == FieldUse::needed && skill.element_class.empty())
    report(needed_field, Column::element_class, "needs an", "Name the actor that it launches.");
  if (behaviour.element_class == FieldUse::ignored && !skill.element_class.empty()) {
    report(ignored_field, Column::element_class, "never reads",
           "Set it to None, so that nobody edits it in vain.");
  }
}

void check_owners(Game& game, const SkillRow& skill) {
  const Casters casters = skill.behaviour == nullptr ? Casters::any : skill.behaviour->casters;
  bool has_player = false;
  for (const Character* owner : game.owners(skill.id)) {
    has_player = has_player || owner->is_player;
    if (casters == Casters::any || owner->is_player == (casters == Casters::players)) continue;
    const auto listed = std::ranges::find(owner->skills, skill.id, &IdUse::id);
    game.set.report(
        wrong_caster, listed == owner->skills.end() ? owner->source : listed->source,
        fmt::format("skill {} has the class {}, which crashes when a {} casts it", skill.id,
                    quote(skill.class_name), owner->is_player ? "player" : "monster"),
        "Take it off this character, or give it another class.");
  }
  if (!has_player || !skill.montage.empty()) return;
  if (const Field montage = game.find(skill.source, Column::montage)) {
    game.set.report(missing_montage, montage,
                    "a player owns this skill, and with no montage its cast never ends",
                    "Give it a montage.");
  }
}

void check_identity(Game& game, const SkillRow& skill) {
  const Field skill_class =
      skill.class_name.empty() ? game.find(skill.source, Column::skill_class) : Field();
  if (skill_class)
    game.set.report(needed_field, skill_class,
                    "the skill has no class, so casting it crashes the game", "Give it one.");
  if (skill.id <= 0 && skill.faults.empty()) {
    game.set.report(needed_field, game.find(skill.source, Column::skill_id),
                    "only a skill with an ID above 0 can be cast", "Give it one.");
  }
}

struct UnreadColumn {
  std::string_view name;
  double unset = 0;
  NameId id = NameId::unknown;
};

std::vector<UnreadColumn> unread_columns_of(const Table& table, const Profile& profile) {
  std::vector<UnreadColumn> columns;
  columns.reserve(profile.unread_columns().size());
  for (const auto& [name, unset] : profile.unread_columns())
    columns.push_back({name, unset, table.name_id(name)});
  return columns;
}

void check_unread(Game& game, const SkillRow& skill, std::span<const UnreadColumn> columns) {
  for (const auto& [name, unset, id] : columns) {
    const Field field = skill.source[id];
    if (as_number(field.value()).value_or(unset) == unset) continue;
    game.set.report(ignored_field, field,
                    fmt::format("the game never reads {}, so this value has no effect", name),
                    fmt::format("Set it back to {}.", shortest(unset)));
  }
}

}  // namespace

void check_skills(Game& game) {
  const Table* table = nullptr;
  std::vector<UnreadColumn> unread;
  for (const SkillRow& skill : game.skills.rows) {
    if (std::exchange(table, &skill.source.table()) != &skill.source.table())
      unread = unread_columns_of(*table, game.profile);
    check_identity(game, skill);
    check_attacks(game, skill);
    check_owners(game, skill);
    if (skill.behaviour != nullptr) check_class_fields(game, skill, *skill.behaviour);
    check_unread(game, skill, unread);
  }
}

}  // namespace hitcheck::linting
