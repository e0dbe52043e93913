#include "load/montages/montage_faults.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

constexpr Rule window_without_attack{"window-without-attack", Severity::error};
constexpr Rule attack_without_window{"attack-without-window", Severity::warning};
constexpr Rule window_cut_short{"window-cut-short", Severity::warning};
constexpr Rule never_fired{"never-fired", Severity::warning};

constexpr Rule never_ends{"cast-never-ends", Severity::warning};

bool may_be_melee(const SkillRow& skill) {
  return skill.behaviour == nullptr || skill.behaviour->delivery == Delivery::melee;
}

void check_window(const Montage& montage, const Notify& window, const SkillRow& skill,
                  std::vector<Finding>& findings) {
  Place place = window.place;
  place.row = skill.name;
  if (window.attack >= skill.attacks.size() || !may_be_melee(skill)) {
    findings.push_back(make_finding(
        window_without_attack, place,
        may_be_melee(skill)
            ? fmt::format("this window opens attack {}, but skill {} has {}, so it never hits",
                          window.attack, skill.id, counted(skill.attacks.size(), "attack"))
            : fmt::format("the class {} ignores melee windows", quote(skill.class_name)),
        "Attacks count from 0. Correct the notify, or the skill."));
    return;
  }
  std::string cause = window.time.high > montage.length ? "the montage ends" : "";
  double end = std::min(window.time.high, montage.length);
  for (const Notify& other : montage.notifies) {
    const bool wipes =
        other.type == NotifyType::melee && other.attack == 0 && other.time.low > window.time.low;
    if ((!wipes && !other.ends_cast()) || other.time.low >= end) continue;
    end = other.time.low;
    cause = wipes ? "attack 0 opens, which closes every other window" : "a notify ends the cast";
  }
  if (cause.empty()) return;
  findings.push_back(make_finding(window_cut_short, place,
                                  fmt::format("this window should last until {} s, but at {} s {}",
                                              shortest(window.time.high), shortest(end), cause),
                                  "Move the window, or what cuts it short."));
}

void check_end(const Montage& montage, const SkillRow& skill, std::vector<Finding>& findings) {
  const bool ends = std::ranges::any_of(montage.notifies, [&](const Notify& notify) {
    return notify.ends_cast() && notify.time.low <= montage.length;
  });
  if (ends || (!montage.loops && !skill.lacks_montage)) return;
  Place place = montage.place;
  place.row = skill.name;
  findings.push_back(make_finding(
      never_ends, place,
      fmt::format(
          "{} and no notify ends the cast, so in the game it lasts for ever and blocks all others",
          montage.loops ? "the montage loops" : "the skill's row has no montage to run out"),
      R"(Add an "end" notify.)"));
}

}  // namespace

std::vector<Finding> montage_faults(const Montage& montage, const SkillRow& skill) {
  std::vector<Finding> findings;
  check_end(montage, skill, findings);
  std::set<std::size_t> opened;
  for (const Notify& notify : montage.notifies) {
    if (notify.type != NotifyType::melee) continue;
    opened.insert(notify.attack);
    check_window(montage, notify, skill, findings);
  }
  const bool melee = skill.behaviour == nullptr ? !opened.empty() : may_be_melee(skill);
  for (std::size_t attack = 0; melee && attack < skill.attacks.size(); ++attack) {
    if (opened.contains(attack)) continue;
    findings.push_back(make_finding(
        attack_without_window, skill.source_of(skill.attacks[attack]).place(),
        fmt::format("no window of the montage opens attack {}, so it never hits", attack),
        "Add a melee notify for it, or remove it."));
  }
  if (std::ranges::count(montage.notifies, NotifyType::fire, &Notify::type) > 0 ||
      (skill.behaviour != nullptr && skill.behaviour->fires_on_activate))
    return findings;
  for (const Cost& cost : skill.costs) {
    if (cost.phase != CostPhase::on_fire) continue;
    findings.push_back(
        make_finding(never_fired, skill.source_of(cost).place(),
                     "the montage has no fire notify, so this OnFire cost is never paid",
                     "Add the notify, or pay the cost at OnActivate."));
  }
  if (!may_be_melee(skill) && skill.behaviour->delivery != Delivery::none) {
    findings.push_back(make_finding(never_fired, skill.source.place(),
                                    "the montage has no fire notify, so the skill has no effect",
                                    "Add the notify."));
  }
  return findings;
}

}  // namespace hitcheck
