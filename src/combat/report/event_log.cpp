#include "combat/report/event_log.h"

#include "core/json.h"
#include "report/analysis.h"
#include "report/formula_json.h"

namespace hitcheck::combat {
namespace {

/// An event's name, and its own members.
struct Describer {
  using Line = std::pair<std::string_view, JsonMembers>;
  const FightSetup& setup;

  [[nodiscard]] const std::string& name(std::size_t fighter) const {
    return setup.fighters[fighter].fighter.name;
  }

  [[nodiscard]] Json skill(int id) const {
    return setup.skill_names.contains(id) ? Json(setup.skill_names.at(id)) : Json(id);
  }

  Line operator()(events::Input /*event*/) const { return {"input", {}}; }
  Line operator()(events::Cast event) const { return {"cast", {{"target", name(event.target)}}}; }
  Line operator()(events::Refused event) const {
    return {"refused", {{"reason", refusal_names[ordinal(event.reason)]}, {"stale", event.stale}}};
  }
  Line operator()(events::Paid event) const {
    if (event.item == 0) return {"paid", {{"stamina", event.amount}, {"left", event.left}}};
    return {"paid", {{"item", event.item}, {"count", event.amount}, {"left", event.left}}};
  }
  Line operator()(events::Fired /*event*/) const { return {"fired", {}}; }
  Line operator()(events::Completed /*event*/) const { return {"completed", {}}; }
  Line operator()(events::Cancelled event) const { return {"cancelled", {{"cause", event.cause}}}; }
  Line operator()(events::Opened event) const {
    return {"window", {{"attack", event.attack}, {"window", event.window}}};
  }
  Line operator()(events::Lost event) const {
    return {"swing_lost", {{"victim", name(event.victim)}, {"attack", event.attack}}};
  }
  Line operator()(const events::Hit& event) const {
    Json steps = Json::object();
    for (std::size_t i = 0; i < event.lines.size(); ++i) {
      if (!std::isnan(event.lines[i].number))
        add_member(steps, setup.rules.names.lines[i], to_json(event.lines[i]));
    }
    return {"hit",
            {{"victim", name(event.victim)},
             {"attack", event.attack},
             {"window", event.window == 0 ? Json() : Json(event.window)},
             {"falloff", event.falloff},
             {"weak_point", event.weak_point},
             {"steps", std::move(steps)},
             {"damage", event.damage},
             {"hp", event.hp},
             {"stamina", event.stamina},
             {"at", to_json(event.place)}}};
  }
  Line operator()(events::Immune event) const {
    return {"no_damage",
            {{"victim", name(event.victim)},
             {"condition", condition_names[ordinal(event.condition)].name}}};
  }
  Line operator()(events::Healed event) const {
    return {"healed", {{"amount", event.amount}, {"target", name(event.target)}}};
  }
  Line operator()(events::Spent event) const {
    return {"paid",
            {{"resource", setup.rules.names.resources[event.resource]},
             {"amount", event.amount},
             {"left", event.left}}};
  }
  Line operator()(events::Staggered event) const {
    return {"staggered", {{"duration", event.duration}}};
  }
  Line operator()(events::Affected event) const {
    return {"effect",
            {{"target", name(event.target)},
             {"effect", setup.rules.names.effects[event.effect]},
             {"stacks", event.stacks}}};
  }
  Line operator()(events::Ticked event) const {
    return {"effect_damage",
            {{"victim", name(event.target)},
             {"effect", setup.rules.names.effects[event.effect]},
             {"damage", event.damage},
             {"hp", event.hp}}};
  }
  Line operator()(events::Groggy /*event*/) const { return {"groggy", {}}; }
  Line operator()(events::Died event) const { return {"died", {{"killer", name(event.killer)}}}; }
  Line operator()(events::Entered event) const {
    return {"state", {{"state", action_states[ordinal(event.state)].name}}};
  }
  Line operator()(events::Gained event) const {
    return {"condition",
            {{"condition", condition_names[ordinal(event.condition)].name},
             {"duration", event.duration}}};
  }
  Line operator()(const events::Granted& event) const {
    return {"grant", {{"skills", json_array(event.skills, [&](int id) { return skill(id); })}}};
  }
};

}  // namespace

std::string event_log(const FightSetup& setup, const Recording& recording) {
  const Describer describe{setup};
  std::string text;
  for (const Event& event : recording.events) {
    auto [kind, members] = std::visit(describe, event.detail);
    // To the microsecond, which hides the rounding of summed frames.
    Json line = Json::object({{"time", std::round(event.time * 1e6) / 1e6},
                              {"tick", event.tick},
                              {"fighter", describe.name(event.fighter)},
                              {"event", kind}});
    if (event.skill != 0) add_member(line, "skill", describe.skill(event.skill));
    for (auto& [key, value] : members) add_member(line, key, std::move(value));
    text += one_line(line) + "\n";
  }
  if (recording.cut)
    text +=
        one_line(Json::object({{"event", "log_cut"}, {"limit", Recording::most_events}})) + "\n";
  return text;
}

}  // namespace hitcheck::combat
