#include "melee/read/read_input.h"

#include <set>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "hit/time_of_impact.h"
#include "load/animation/montage_library.h"
#include "load/animation/read_swing.h"
#include "load/animation/read_trace_method.h"
#include "load/scenario_keys.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_level.h"
#include "load/scene/read_motion.h"
#include "melee/read/read_conditions.h"
#include "melee/read/read_hit_box.h"
#include "melee/read/read_reach_map.h"
#include "model/swing_guess.h"

namespace hitcheck::melee {
namespace {

constexpr double most_ticks = 5e6;

struct TargetKeys : ObjectKeys {
  TargetKeys() : ObjectKeys("target", {&actor_keys(), &motion_keys()}) {}
};

struct MeleeKeys : ObjectKeys {
  MeleeKeys()
      : ObjectKeys("melee", {&keys<ScenarioKeys>(), &keys<AnimationKeys>(), &condition_keys()}) {
    exactly_one = {&swing, &keys<AnimationKeys>().montages};
  }
  Key<Setting> hitbox{this, "hitbox", takes::object(hit_box_keys()), required,
                      "What the attack tests for hits."};
  Key<Setting> swing{this, "swing", takes::object(swing_keys()), omissible,
                     "The weapon's motion. With `montages` in its place, times in the results are "
                     "seconds since the cast."};
  Key<std::optional<Interval>> window{
      this, "window", takes::or_auto(time_window()),
      by_default("the notify's window, or the whole swing"),
      "When the game tests for hits. `auto` takes the time in which the weapon moves fastest."};
  Key<std::vector<Setting>> targets{this, "targets",
                                    takes::list_of(takes::object(keys<TargetKeys>())), omissible,
                                    "Each is judged alone, and is hit at most once in a window. "
                                    "Without any, the reach is mapped."};
  Key<Setting> reach_map{this, "reach_map", takes::object(reach_map_keys()), omissible,
                         "How the reach is mapped."};
  Key<Setting> level{this, "level", takes::object(level_keys()), omissible,
                     "Targets behind its walls are reported. The line of sight is level with the "
                     "target's centre."};
  Key<std::vector<double>> fps{this, "fps", takes::one_or_more(takes::number(positive)),
                               std::vector<double>{30, 60}, "The frame rates to try."};
  Key<std::vector<int>> steps{this, "steps", takes::one_or_more(takes::integer(step_bounds)),
                              by_default("the hit box's own, and 0, 2, 3, 4, 6, 8 and 16"),
                              "Up to 64 step counts to try. 0 is interpolation off."};
  Key<int> phases{this, "phases", takes::integer({.low = 1, .high = 1e5}), MeleeInput().phases,
                  "How many evenly spaced timings of the frames are tried."};
  Key<std::string> recommend_by{this, "recommend_by",
                                takes::word({"all_misses"}, "way to recommend"), "all_misses",
                                "A step count is recommended if every judged target is within "
                                "`max_miss_rate`, counting misses of any cause."};
  Key<double> max_miss_rate{this, "max_miss_rate", takes::number(zero_to_one), 0,
                            "The share of swings that a recommended step count may still miss."};
  Key<double> min_penetration{
      this, "min_penetration", takes::centimetres(not_negative),
      by_default("0, or 10 on a reach map, whose rim is always grazed"),
      "Only the targets that the swing enters this far count toward a recommendation."};
  Key<Setting> methods{
      this, "methods",
      takes::either({takes::boolean().form, takes::list_of(trace_method_type()).form}), omissible,
      "Other ways of tracing to try on the same ticks. `true` tries all four."};
};

Strike strike_from_montages(const Loader& loader, const Setting& scenario,
                            const ChosenHitBox& chosen) {
  const Setting setting = keys<AnimationKeys>().montages.at(scenario);
  if (!chosen.attack)
    setting.fail("montages are looked up by skill, and the hit box names none",
                 R"(Give the hit box as "table", "skill" and "attack".)");
  const AttackId id = *chosen.attack;
  const std::optional<Montage> montage = MontageLibrary(loader, scenario).load(id.skill);
  if (!montage)
    setting.fail(fmt::format("there is no montage for skill {}", id.skill),
                 "Add one, keyed by that ID.");
  for (Notify notify : montage->notifies) {
    if (notify.type != NotifyType::melee || notify.attack != id.attack) continue;
    notify.radius = chosen.radius.value_or(notify.radius);
    return strike_of(*montage, notify, chosen.hit_box, default_half_height);
  }
  throw InputError(rules::invalid_setting, montage->place,
                   fmt::format("no melee notify of this montage opens attack {}", id.attack),
                   "Add one, or study another attack.");
}

Interval guessed_window(const Setting& setting, const Swing& swing) {
  const std::vector<Burst> bursts = fastest_bursts(swing, 1);
  if (bursts.empty())
    setting.fail("the weapon's end does not move, so no window can be found",
                 "Check the clip and the bones.");
  return bursts.front().window;
}

/// Returns the height of the attacker's feet, where the swing tells it.
std::optional<double> read_strike(const Loader& loader, const Setting& scenario,
                                  const ChosenHitBox& chosen, MeleeInput& input) {
  const auto& key = keys<MeleeKeys>();
  std::optional<double> floor;
  Strike strike{chosen.hit_box};
  if (&one_of(scenario, key.exactly_one) == &key.swing) {
    const SwingSource source = read_swing(loader, key.swing.of(scenario));
    strike.swing = swing_of(source, chosen.hit_box);
    strike.window = strike.swing->own_time();
    if (std::holds_alternative<AnimatedWeapon>(source)) floor = 0;
    if (const auto* arc = std::get_if<Arc>(&source)) input.stance = arc->pivot.xy();
  } else {
    strike = strike_from_montages(loader, scenario, chosen);
    floor = -default_half_height;
  }
  const std::optional<Interval> window = key.window.value_or(scenario, strike.window);
  input.hit_box = strike.hit_box;
  input.local_swing = strike.swing;
  input.window_guessed = !window;
  input.window = window ? *window : guessed_window(key.window.at(scenario), *strike.swing);
  input.attacker = read_attacker(scenario);
  input.swing = input.attacker ? carried(strike.swing, *input.attacker) : strike.swing;
  if (floor && input.attacker) *floor += input.attacker->at(input.window.low).offset.z;
  return floor;
}

template <class Value>
std::vector<Value> without_repeats(const std::vector<Value>& values) {
  std::vector<Value> kept;
  for (const Value value : values) add_unique(kept, value);
  return kept;
}

void read_sampling(const Setting& scenario, MeleeInput& input) {
  const auto& key = keys<MeleeKeys>();
  input.frame_rates = without_repeats(key.fps.of(scenario));
  input.phases = key.phases.of(scenario);
  input.current_steps = input.hit_box.steps();
  const std::set<int> usual{input.current_steps, 0, 2, 3, 4, 6, 8, 16};
  input.step_counts = without_repeats(key.steps.value_or(scenario, {usual.begin(), usual.end()}));
  if (input.step_counts.size() > 64)
    key.steps.at(scenario).fail("there are more than 64 step counts", "List fewer.");
  if (std::ranges::count(input.step_counts, input.current_steps) == 0)
    input.current_steps = input.step_counts.front();
}

void check_size(const Setting& scenario, const MeleeInput& input) {
  double ticks = 0;
  for (const double rate : input.frame_rates)
    ticks += (input.window.size() * rate + 1) * input.phases;
  if (ticks > most_ticks) {
    keys<MeleeKeys>().fps.in(scenario).value_or(scenario).fail(
        fmt::format("the window, frame rates and phases make {} ticks, and the limit is {}",
                    rounded(ticks, 0), rounded(most_ticks, 0)),
        "Check that the window is in seconds, or use fewer phases.");
  }
  double poses = most_steps;
  for (const int steps : input.step_counts) poses += steps;
  check_work(scenario.place(), ticks * poses * static_cast<double>(input.targets.size()), 2e12,
             "the targets, ticks and steps", "Use fewer cells, phases or step counts.");
  check_travel(input.hit_box, *input.swing, input.window, input.hit_box_place);
}

std::vector<TraceMethod> read_methods(const Setting& list, const HitBox& hit_box) {
  std::vector<TraceMethod> methods;
  if (list.kind() == ValueKind::boolean)
    return list.boolean() ? default_trace_methods(hit_box) : methods;
  for (const Setting& item : list.items()) {
    methods.push_back(read_trace_method(item, hit_box));
    if (std::ranges::count(methods, methods.back().name, &TraceMethod::name) > 1)
      item.fail("two methods are called " + quote(methods.back().name),
                R"(Give each its own "name".)");
  }
  return methods;
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<MeleeKeys>();
}

MeleeInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile,
                      std::uint64_t seed) {
  const auto& key = keys<MeleeKeys>();
  const ChosenHitBox chosen = read_hit_box(loader, key.hitbox.of(scenario), profile);
  MeleeInput input{.hit_box_place = chosen.place};
  const std::optional<double> floor = read_strike(loader, scenario, chosen, input);
  input.targets = read_actors(loader, key.targets.value_or(scenario));
  if (input.targets.empty()) {
    read_reach_map(loader, key.reach_map.section(scenario), floor, input);
  } else {
    at_most_one_of(scenario, {&key.targets, &key.reach_map});
  }
  if (const auto level = key.level.find(scenario)) input.level = read_level(loader, *level);
  input.conditions = read_conditions(scenario, seed);
  if (const auto methods = key.methods.find(scenario))
    input.methods = read_methods(*methods, input.hit_box);
  std::ignore = key.recommend_by.of(scenario);  // It has one value so far.
  input.max_miss_rate = key.max_miss_rate.of(scenario);
  input.min_penetration = key.min_penetration.value_or(scenario, input.reach_map ? 10 : 0);
  read_sampling(scenario, input);
  check_size(scenario, input);
  return input;
}

}  // namespace hitcheck::melee
