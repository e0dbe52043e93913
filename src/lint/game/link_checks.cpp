#include <fmt/core.h>

#include "core/text.h"
#include "lint/game/game_checks.h"
#include "lint/shared_rules.h"

namespace hitcheck::linting {
namespace {

/// 0 stands for none. With no table of the kind among those linted, nothing can be said.
template <class Typed>
void require_id(Game& game, const IdUse& use, const Catalogue<Typed>& catalogue,
                std::string_view what) {
  if (use.id == 0 || catalogue.files.empty() || catalogue.find(use.id) != nullptr) return;
  game.set.report(rules::dangling_reference, use.source,
                  fmt::format("there is no {} {} in {}", what, use.id, listed(catalogue.files)),
                  "Add it there, or correct the ID here.");
}

/// Each skill has one follower at most, so one walk from each unvisited skill finds every loop.
void check_chains(Game& game) {
  std::unordered_map<int, const SkillRow*> reached_from;
  for (const SkillRow& start : game.skills.rows) {
    const SkillRow* skill = &start;
    while (skill != nullptr && skill->next != 0 &&
           reached_from.try_emplace(skill->id, &start).second)
      skill = game.skills.find(skill->next);
    if (skill == nullptr || skill->next == 0 || reached_from.at(skill->id) != &start ||
        game.skills.find(skill->id) != skill)
      continue;
    std::vector<std::string> ids{std::to_string(skill->id)};
    for (const SkillRow* link = game.skills.find(skill->next); link != nullptr && ids.size() < 12;
         link = game.skills.find(link->next)) {
      ids.push_back(std::to_string(link->id));
      if (link == skill) break;
    }
    game.set.report(rules::skill_chain_cycle, game.find(skill->source, Column::next_skill),
                    "this chain of skills never ends: " + join(ids, " → "),
                    fmt::format("Set {} of its last skill to 0.", game.name(Column::next_skill)));
  }
}

void check_drops(Game& game) {
  for (const LintedTable* entry : game.project) {
    if (!game.reads(*entry) || game.items.files.empty()) continue;
    for (const Row& source : entry->table->rows()) {
      const Field row(*entry->table, source);
      std::vector<Finding> not_ids;  // Another game's field of the same name.
      const RowReader fields(game.columns(row), row, not_ids);
      for (const Field drop : fields.entries(Column::drops))
        require_id(game, {drop, fields.integer_key(drop)}, game.items, "item");
    }
  }
}

}  // namespace

void check_links(Game& game) {
  for (const SkillRow& skill : game.skills.rows) {
    if (skill.next != 0)
      require_id(game, {game.find(skill.source, Column::next_skill), skill.next}, game.skills,
                 "skill");
    for (const Cost& cost : skill.costs) {
      if (cost.kind == Cost::Kind::item)
        require_id(game, {game.find(skill.source_of(cost), Column::item_id), cost.item}, game.items,
                   "item");
    }
  }
  for (const Character& character : game.characters.rows) {
    for (const IdUse& skill : character.skills) require_id(game, skill, game.skills, "skill");
    require_id(game, {game.find(character.source, Column::bag_id), character.bag}, game.bags,
               "skill bag");
  }
  for (const SkillBag& bag : game.bags.rows) {
    for (const SkillBag::Entry& entry : bag.entries)
      require_id(game, entry.skill, game.skills, "skill");
  }
  check_drops(game);
  check_chains(game);
}

}  // namespace hitcheck::linting
