#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "lint/game/game_checks.h"

namespace hitcheck::linting {
namespace {

constexpr Rule unusable_in_bag{"unusable-in-bag", Severity::error};
constexpr Rule empty_bag{"empty-bag", Severity::error};
constexpr Rule bag_runs_dry{"bag-runs-dry", Severity::warning};

void check_drawn_skill(Game& game, const IdUse& use, const SkillRow& skill) {
  const auto refuse = [&](const std::string& why, std::string hint) {
    game.set.report(unusable_in_bag, use.source,
                    fmt::format("skill {} ({}) {}", skill.id, quote(skill.name), why),
                    std::move(hint));
  };
  if (skill.cool_time == 0 && game.find(skill.source, Column::cool_time)) {
    refuse("has no cooldown, and only a cooldown's end puts a drawn skill back in the bag",
           fmt::format("Give it a {} above 0.", game.name(Column::cool_time)));
  }
  if (skill.cast_range == 0 && game.find(skill.source, Column::cast_range)) {
    refuse("has a range of 0, so a monster can never cast it at anyone",
           fmt::format("Give it a {}.", game.name(Column::cast_range)));
  }
  if (std::ranges::any_of(skill.costs,
                          [](const Cost& cost) { return cost.kind != Cost::Kind::stamina; })) {
    refuse("costs an item, and monsters carry none", "Remove the item cost.");
  }
}

void check_bag(Game& game, const SkillBag& bag) {
  double total = 0;
  std::set<const SkillRow*> drawn;
  for (const SkillBag::Entry& entry : bag.entries) {
    total += entry.weight;
    if (entry.weight <= 0) continue;
    const SkillRow* skill = game.skills.find(entry.skill.id);
    if (drawn.insert(skill).second && skill != nullptr && skill->faults.empty())
      check_drawn_skill(game, entry.skill, *skill);
  }
  const Field types = game.find(bag.source, Column::bag_types);
  if (total <= 0) {
    game.set.report(empty_bag, types,
                    fmt::format("the bag's weights add up to {}, so its monster stalls for good",
                                shortest(total)),
                    "Give a skill a weight above 0.");
  }
  const SkillRow* only = drawn.size() == 1 ? *drawn.begin() : nullptr;
  if (only != nullptr && only->cool_time > game.profile.rules().bag_draw_delay) {
    game.set.report(
        bag_runs_dry, types,
        fmt::format("the bag's only skill, {}, cools for {} s, so the next draw, after {} s, finds "
                    "nothing and the monster stalls",
                    only->id, shortest(only->cool_time),
                    shortest(game.profile.rules().bag_draw_delay)),
        "Add a skill with a short cooldown.");
  }
}

}  // namespace

void check_bags(Game& game) {
  for (const SkillBag& bag : game.bags.rows) {
    if (bag.faults.empty()) check_bag(game, bag);
  }
  for (const Character& character : game.characters.rows) {
    const SkillBag* bag = character.bag == 0 ? nullptr : game.bags.find(character.bag);
    if (bag == nullptr || !character.faults.empty()) continue;
    for (const auto& [skill, weight, type] : bag->entries) {
      const bool dangling = !game.skills.files.empty() && game.skills.find(skill.id) == nullptr;
      if (weight <= 0 || dangling || std::ranges::count(character.skills, skill.id, &IdUse::id) > 0)
        continue;
      game.set.report(unusable_in_bag, skill.source,
                      fmt::format("{} draws skill {} but does not own it, so the cast is refused",
                                  quote(character.source.row().name), skill.id),
                      fmt::format("Add it to that character's {}.", game.name(Column::skill_list)));
    }
  }
}

}  // namespace hitcheck::linting
