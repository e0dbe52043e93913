#include "lint/game/game_checks.h"
#include "lint/shared_rules.h"
#include "load/montages/montage_faults.h"
#include "load/montages/montage_library.h"

namespace hitcheck::linting {
namespace {

constexpr Rule unknown_socket{"unknown-socket", Severity::error};

/// Following each window's sockets through its clip shows whether they exist.
void check_sockets(Game& game, const Montage& montage, const SkillRow& skill) {
  for (const Notify& notify : montage.notifies) {
    if (notify.type != NotifyType::melee || notify.attack >= skill.attacks.size() ||
        !montage.animation)
      continue;
    const Attack& attack = skill.attacks[notify.attack];
    try {
      std::ignore = strike_of(montage, notify, attack.hit_box, default_half_height);
    } catch (const UnknownSocket& error) {
      const Column column =
          error.name == attack.hit_box.start_socket ? Column::start_socket : Column::end_socket;
      game.set.report(unknown_socket,
                      game.find(game.find(skill.source_of(attack), Column::hit_box), column),
                      error.finding().message, error.finding().hint);
    }
  }
}

}  // namespace

std::vector<Finding> check_montages(Game& game, const Setting& owner) {
  const MontageLibrary montages(game.set.loader, owner);
  std::vector<Finding> findings;
  for (const auto& [id, timeline] : montages.timelines()) {
    if (const SkillRow* skill = game.skills.find(id)) {
      for (Finding& fault : montage_faults(timeline, *skill))
        game.set.report(skill->source, std::move(fault));
      check_sockets(game, montages.load(id).value(), *skill);
    } else if (!game.skills.files.empty()) {
      findings.push_back(make_finding(
          rules::dangling_reference, timeline.place,
          "there is no skill " + std::to_string(id) + " in " + listed(game.skills.files),
          "Remove the montage, or correct its ID."));
    }
  }
  return findings;
}

}  // namespace hitcheck::linting
