#include "melee/read/read_input.h"

#include <set>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "hit/time_of_impact.h"
#include "load/animation/read_swing.h"
#include "load/animation/read_trace_method.h"
#include "load/attacks/hit_rules.h"
#include "load/montages/montage_library.h"
#include "load/scenario_keys.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_level.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"
#include "melee/read/read_attack.h"
#include "melee/read/read_conditions.h"
#include "melee/read/read_hit_box.h"
#include "melee/read/read_projectile.h"
#include "melee/read/read_reach_map.h"
#include "model/swing_guess.h"

namespace hitcheck::melee {
namespace {

constexpr double most_ticks = 5e6;

struct TargetKeys : ObjectKeys {
  TargetKeys() : ObjectKeys("target", {&actor_keys(), &motion_keys()}) {}
};

constexpr auto recommend_names = std::to_array<Named<Recommend>>(
    {{"gap_misses", Recommend::gap_misses}, {"all_misses", Recommend::all_misses}});

struct MeleeKeys : ObjectKeys {
  MeleeKeys()
      : ObjectKeys("melee", {&keys<ScenarioKeys>(), &keys<AnimationKeys>(), &condition_keys()}) {
    exactly_one = {&swing, &keys<AnimationKeys>().montages, &attack, &projectile};
    needs = {{&swing, &hitbox}, {&keys<AnimationKeys>().montages, &hitbox}};
  }
  Key<Setting> attack{this, "attack", takes::object(attack_keys()), omissible,
                      "A hit of an Unreal animation, with the hit box, window and method that the "
                      "project's assets give it."};
  Key<Setting> projectile{this, "projectile", takes::object(projectile_keys()), omissible,
                          "Something that flies straight."};
  Key<Setting> hitbox{this, "hitbox", takes::object(hit_box_keys()),
                      by_default("the attack's or the projectile's"),
                      "What is tested for hits. A `swing` and `montages` need it."};
  Key<Setting> swing{this, "swing", takes::object(swing_keys()), omissible,
                     "The weapon's motion. With `montages` in its place, times in the results are "
                     "seconds since the cast."};
  Key<std::optional<Interval>> window{
      this, "window", takes::or_auto(time_window()),
      by_default("the notify's window, or the whole swing"),
      "When the game tests for hits. `auto` takes the time in which the weapon moves fastest. With "
      "no length, it is one test on the first tick from then on."};
  Key<double> play_rate{this, "play_rate", takes::number({.low = 0.001, .high = 1000}),
                        by_default("the attack's, or 1"),
                        "How much of the swing's time, in which the window and the results are "
                        "given, passes in a second."};
  Key<Setting> method{
      this, "method", trace_method_type(), by_default("the attack's, or the hit box's steps"),
      "How the game fills the time between two ticks. Findings and advice are about it."};
  Key<Setting> margin{this, "margin", takes::object(keys<MarginKeys>()), omissible,
                      "The part of the hit box and the window that a fix has added. Only targets "
                      "of the swing without it are judged."};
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
  Key<Recommend> recommend_by{
      this, "recommend_by", takes::choice(recommend_names, "way to recommend"),
      Recommend::gap_misses,
      "Which misses a recommended count must keep within `max_miss_rate`: those that more steps "
      "could mend, or those of any cause on every judged target."};
  Key<double> max_miss_rate{this, "max_miss_rate", takes::number(zero_to_one), 0.01,
                            "The share of swings that may be missed: of each listed target, or "
                            "with `gap_misses` as a mean over a reach map."};
  Key<double> min_penetration{
      this, "min_penetration", takes::centimetres(not_negative),
      by_default("0, or 10 on a reach map, whose rim is always grazed"),
      "Only the targets that the swing enters this far count toward a recommendation."};
  Key<Setting> methods{
      this, "methods",
      takes::either({takes::boolean().form, takes::list_of(trace_method_type()).form}), omissible,
      "Other ways of tracing to try on the same ticks. `true` tries all four."};
};

Blow blow_from_montages(const Loader& loader, const Setting& scenario, const ChosenHitBox& chosen) {
  const Setting setting = keys<AnimationKeys>().montages.at(scenario);
  if (!chosen.attack)
    setting.fail("montages are looked up by skill, and the hit box names none",
                 R"(Give the hit box as "table", "skill" and "attack".)");
  const AttackId& id = *chosen.attack;
  const std::optional<Montage> montage =
      MontageLibrary(loader, scenario, id.skill_named).load(id.skill);
  if (!montage)
    setting.fail(fmt::format("there is no montage for skill {}", id.key),
                 "Add one, keyed by that ID.");
  for (Notify notify : montage->notifies) {
    if (notify.type != NotifyType::melee || notify.attack != id.attack) continue;
    notify.radius = chosen.radius.value_or(notify.radius);
    Blow blow{strike_of(*montage, notify, chosen.hit_box, default_half_height), chosen.place};
    blow.floor = -default_half_height;
    blow.method = notify.method;
    blow.findings = montage_findings(*montage);
    // What another window of the montage tests is not outside this one.
    Interval span = blow.strike.swing->own_time();
    for (const Notify& other : montage->notifies) {
      if (other.type != NotifyType::melee) continue;
      if (other.time.low < notify.time.low) span.low = blow.strike.window.low;
      if (other.time.high > notify.time.high) span.high = blow.strike.window.high;
    }
    blow.span = span;
    return blow;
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

Blow read_blow(const Loader& loader, const Setting& scenario, const Profile& profile) {
  const auto& key = keys<MeleeKeys>();
  const KeyInfo& form = one_of(scenario, key.exactly_one);
  if (&form == &key.attack || &form == &key.projectile) {
    Blow blow = &form == &key.attack
                    ? read_attack(loader, key.attack.of(scenario), key.window.value_or(scenario))
                    : read_projectile(loader, key.projectile.of(scenario),
                                      1 / std::ranges::min(key.fps.of(scenario)));
    blow.strike.hit_box = changed_hit_box(blow.strike.hit_box, key.hitbox.section(scenario));
    return blow;
  }
  const ChosenHitBox chosen = read_hit_box(loader, key.hitbox.of(scenario), profile);
  if (&form != &key.swing) return blow_from_montages(loader, scenario, chosen);
  const SwingSource source = read_swing(loader, key.swing.of(scenario));
  const SwingPtr swing = swing_of(source, chosen.hit_box);
  Blow blow{{chosen.hit_box, swing, swing->own_time()}, chosen.place};
  if (const auto* arc = std::get_if<Arc>(&source)) blow.stance = arc->pivot.xy();
  if (const auto* weapon = std::get_if<AnimatedWeapon>(&source)) {
    blow.floor = 0;
    blow.findings = weapon->animation->findings;
    if (const double rate = weapon->animation->rate_scale;
        rate != 1 && !key.play_rate.in(scenario)) {
      blow.findings.push_back(make_finding(
          rules::pose_assumed, weapon->place,
          fmt::format("the game plays this asset at a Rate Scale of {}, but here it plays at 1",
                      rounded(rate, 3)),
          fmt::format(R"(Add "play_rate": {} to the scenario.)", rounded(rate, 3))));
    }
  }
  return blow;
}

/// From here on, times are the game's seconds.
MeleeInput input_for(const Setting& scenario, const Blow& blow) {
  const auto& key = keys<MeleeKeys>();
  const double rate = key.play_rate.value_or(scenario, blow.play_rate);
  const auto in_game = [&](Interval time) { return Interval{time.low / rate, time.high / rate}; };
  const Strike& strike = blow.strike;
  const std::optional<Interval> window = key.window.value_or(scenario, strike.window);
  MeleeInput input{
      .hit_box = strike.hit_box,
      .hit_box_place = blow.place,
      .local_swing = at_rate(strike.swing, rate),
      .attacker = read_attacker(scenario),
      .stance = blow.stance,
      .window = in_game(window ? *window : guessed_window(key.window.at(scenario), *strike.swing)),
      .window_guessed = !window,
      .span = in_game(blow.span.value_or(strike.swing->own_time())),
      .play_rate = rate,
      .subject = blow.subject,
      .fields = blow.fields,
      .origin = blow.origin,
      .findings = blow.findings};
  input.swing = input.attacker ? carried(input.local_swing, *input.attacker) : input.local_swing;
  if (const auto margin = key.margin.in(scenario) ? key.margin.find(scenario) : blow.margin) {
    const auto& part = keys<MarginKeys>();
    input.margin = {part.size.of(*margin), part.before.of(*margin) / rate,
                    part.after.of(*margin) / rate};
    if (input.margin.before + input.margin.after > input.window.size() + 1e-9)
      margin->fail("the margin is longer than the window",
                   "It is a part of the window, so widen that too.");
  }
  return input;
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

/// The game's own comes first, and takes the place of a usual one of its name.
void read_methods(const Setting& scenario, const Blow& blow, MeleeInput& input) {
  const auto& key = keys<MeleeKeys>();
  std::vector<TraceMethod>& methods = input.methods;
  const auto is_new = [&](const TraceMethod& method) {
    return std::ranges::count(methods, method.name, &TraceMethod::name) == 0;
  };
  const auto given = key.method.find(scenario);
  if (const auto own = given ? read_trace_method(*given, input.hit_box) : blow.method)
    methods.push_back(*own);
  input.uses_method = !methods.empty();
  const auto list = key.methods.find(scenario);
  if (!list || list->kind() == ValueKind::boolean) {
    const bool flies = blow.subject == Subject::projectile;
    if (!flies && !(list && list->boolean())) return;
    for (const TraceMethod& method :
         flies ? std::vector{swept_flight(input.hit_box)} : default_trace_methods(input.hit_box)) {
      if (is_new(method)) methods.push_back(method);
    }
    return;
  }
  for (const Setting& item : list->items()) {
    const TraceMethod method = read_trace_method(item, input.hit_box);
    if (!is_new(method))
      item.fail("two methods are called " + quote(method.name), R"(Give each its own "name".)");
    methods.push_back(method);
  }
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<MeleeKeys>();
}

MeleeInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile,
                      std::uint64_t seed) {
  const auto& key = keys<MeleeKeys>();
  Blow blow = read_blow(loader, scenario, profile);
  MeleeInput input = input_for(scenario, blow);
  if (blow.floor && input.attacker)
    *blow.floor += input.attacker->at(input.meant().window.low).offset.z;
  input.targets = read_actors(loader, key.targets.value_or(scenario), read_hurt_shape);
  if (input.targets.empty() && !key.reach_map.in(scenario)) input.targets = blow.usual_targets;
  if (input.targets.empty()) {
    read_reach_map(loader, key.reach_map.section(scenario), blow.floor, input);
  } else {
    at_most_one_of(scenario, {&key.targets, &key.reach_map});
  }
  if (const auto level = key.level.find(scenario)) {
    input.level = read_level(loader, *level);
    std::ranges::copy(input.level->findings, std::back_inserter(input.findings));
  }
  input.conditions = read_conditions(scenario, seed, blow.subject == Subject::asset);
  read_methods(scenario, blow, input);
  input.recommend_by = key.recommend_by.of(scenario);
  input.max_miss_rate = key.max_miss_rate.of(scenario);
  input.min_penetration = key.min_penetration.value_or(scenario, input.reach_map ? 10 : 0);
  read_sampling(scenario, input);
  check_size(scenario, input);
  return input;
}

}  // namespace hitcheck::melee
