#include "melee/read/read_input.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "hit/time_of_impact.h"
#include "load/animation/montage_library.h"
#include "load/animation/read_swing.h"
#include "load/game/game_tables.h"
#include "load/scene/read_level.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"
#include "melee/read/read_conditions.h"
#include "melee/read/read_targets.h"
#include "model/swing_guess.h"
#include "unreal/names.h"

namespace hitcheck::melee {
namespace {

constexpr Bounds step_bounds{.low = 0, .high = 10000};
constexpr double most_ticks = 5e6;

struct AttackId {
  int skill;
  std::size_t attack;
};

Vec3 read_extent(const Setting& extent) {
  if (extent.kind() != ValueKind::object) return read_vector(extent, not_negative);
  extent.allow({"X", "Y", "Z"});
  return {extent.at("X").number(not_negative), extent.at("Y").number(not_negative),
          extent.at("Z").number(not_negative)};
}

Setting::Keys hit_box_keys() {
  return {"DetectionType", "MeshComponentTag", "StartSocketName",   "EndSocketName",     "Radius",
          "HalfHeight",    "BoxExtent",        "bUseInterpolation", "InterpolationSteps"};
}

/// `box`, with the fields that the setting writes out.
HitBox with_fields(HitBox box, const Setting& setting) {
  const auto read_name = [&](std::string_view key, std::string& name) {
    name = setting.text_or(key, name);
    if (is_none(name)) name.clear();
  };
  read_name("MeshComponentTag", box.mesh_tag);
  read_name("StartSocketName", box.start_socket);
  read_name("EndSocketName", box.end_socket);
  if (const auto type = setting.find("DetectionType"))
    box.detection = type->choice(detection_names, "DetectionType").value;
  if (const auto extent = setting.find("BoxExtent")) box.extent = read_extent(*extent);
  box.radius = setting.number_or("Radius", box.radius, not_negative);
  box.half_height = setting.number_or("HalfHeight", box.half_height, not_negative);
  box.interpolate = setting.boolean_or("bUseInterpolation", box.interpolate);
  box.interpolation_steps =
      setting.integer_or("InterpolationSteps", box.interpolation_steps, step_bounds);
  return box;
}

HitBox with_shape(const Loader& loader, const Setting& setting) {
  setting.allow({"shape", "Radius", "StartSocketName", "EndSocketName", "bUseInterpolation",
                 "InterpolationSteps"});
  const HitBox box = with_fields({.radius = 0}, setting);
  return box.with_shape(
      std::make_shared<const HitShape>(Body{read_shape(loader, setting.at("shape"))}), box.radius);
}

/// A table's values have passed no bounds yet.
void check_sizes(const HitBox& box, const Place& place) {
  std::vector<double> sizes;
  if (box.detection == Detection::box) sizes = {box.extent.x, box.extent.y, box.extent.z};
  if (box.detection == Detection::sphere) sizes = {box.radius};
  if (box.detection == Detection::capsule) sizes = {box.radius, std::max(box.half_height, 0.0)};
  for (const double size : sizes) {
    if (size >= 0 && size <= Bounds::largest) continue;
    throw InputError(rules::invalid_setting, place,
                     fmt::format("the {} has a size of {}", name_of(box.detection), shortest(size)),
                     "Give it sizes from 0 up, in centimetres.");
  }
  if (box.steps() > step_bounds.high) {
    throw InputError(rules::invalid_setting, place,
                     fmt::format("the hit box has {} interpolation steps", box.steps()),
                     fmt::format("hitcheck simulates up to {}.", step_bounds.high));
  }
}

AttackId read_from_table(const Loader& loader, const Setting& setting, const Profile& profile,
                         MeleeInput& input) {
  Setting::Keys keys = hit_box_keys();
  keys.insert(keys.end(), {"table", "skill", "attack"});
  setting.allow(keys);
  const SkillTable table(loader, setting.at("table"), profile);
  const SkillRow skill =
      table.skill(table.id_named_by(setting.at("skill")), setting.at("skill").place());
  const auto index = static_cast<std::size_t>(setting.integer_or("attack", 0, not_negative));
  if (index >= skill.attacks.size()) {
    setting.find("attack").value_or(setting).fail(
        fmt::format("skill {} has no attack {}: its {} has {}", skill.id, index,
                    profile.name_of(Column::attacks),
                    counted(skill.attacks.size(), "entry", "entries")),
        "Attacks count from 0.");
  }
  const Attack& attack = skill.attacks[index];
  table.require(skill.source_of(attack), Column::hit_box);
  input.hit_box = with_fields(attack.hit_box, setting);
  input.hit_box_place = table.columns().find(skill.source_of(attack), Column::hit_box).place();
  check_sizes(input.hit_box, input.hit_box_place);
  return {skill.id, index};
}

Strike strike_from_montages(const Loader& loader, const Setting& scenario, const HitBox& hit_box,
                            std::optional<AttackId> id) {
  const Setting setting = scenario.at("montages");
  if (!id)
    setting.fail("montages are looked up by skill, and the hit box names none",
                 R"(Give the hit box as "table", "skill" and "attack".)");
  const std::optional<Montage> montage = MontageLibrary(loader, scenario).load(id->skill);
  if (!montage) {
    setting.fail(fmt::format("there is no montage for skill {}", id->skill),
                 "Add one, keyed by that ID.");
  }

  for (const Notify& notify : montage->notifies) {
    if (notify.type == NotifyType::melee && notify.attack == id->attack)
      return strike_of(*montage, notify, hit_box, default_half_height);
  }
  throw InputError(rules::invalid_setting, montage->place,
                   fmt::format("no melee notify of this montage opens attack {}", id->attack),
                   "Add one, or study another attack.");
}

Interval guessed_window(const Setting& setting, const Swing& swing) {
  if (setting.text() != "auto")
    setting.fail(quote(setting.text()) + " is not a window",
                 R"(Write [start, end] in seconds, or "auto".)");
  const std::vector<Burst> bursts = fastest_bursts(swing, 1);
  if (bursts.empty())
    setting.fail("the weapon's end does not move, so no window can be found",
                 "Check the clip and the bones.");
  return bursts.front().window;
}

/// Returns the height of the attacker's feet, where the swing tells it.
std::optional<double> read_strike(const Loader& loader, const Setting& scenario,
                                  std::optional<AttackId> id, MeleeInput& input) {
  const Setting source = scenario.one_of({"swing", "montages"});
  std::optional<double> floor;
  if (source.key() == "swing") {
    input.local_swing = swing_of(read_swing(loader, source), input.hit_box);
    input.window = input.local_swing->own_time();
    if (source.find("clip")) floor = 0;
    if (const auto arc = source.find("arc")) input.stance = read_vector_or(*arc, "pivot").xy();
  } else {
    const Strike strike = strike_from_montages(loader, scenario, input.hit_box, id);
    input.hit_box = strike.hit_box;
    if (const auto radius = scenario.at("hitbox").find("Radius"); radius && strike.hit_box.shape)
      input.hit_box = strike.hit_box.with_shape(strike.hit_box.shape, radius->number());
    input.local_swing = strike.swing;
    input.window = strike.window;
    floor = -default_half_height;
  }
  if (const auto window = scenario.find("window")) {
    input.window_guessed = window->kind() == ValueKind::string;
    input.window =
        input.window_guessed ? guessed_window(*window, *input.local_swing) : read_window(*window);
  }
  input.attacker = read_attacker(scenario);
  input.swing = input.attacker ? carried(input.local_swing, *input.attacker) : input.local_swing;
  if (floor && input.attacker) *floor += input.attacker->at(input.window.low).offset.z;
  return floor;
}

/// One value or a list, without repeats.
template <class Read>
auto read_list(const Setting& list, Read read) {
  std::vector<decltype(read(list))> values;
  for (const Setting& item : list.one_or_more()) {
    if (std::ranges::count(values, read(item)) == 0) values.push_back(read(item));
  }
  return values;
}

void read_sampling(const Setting& scenario, MeleeInput& input) {
  const auto fps = scenario.find("fps");
  input.frame_rates =
      fps ? read_list(*fps, [](const Setting& item) { return item.number(positive); })
          : std::vector<double>{30, 60};
  input.phases = scenario.integer_or("phases", input.phases, {.low = 1, .high = 1e5});
  input.current_steps = input.hit_box.steps();
  if (const auto steps = scenario.find("steps")) {
    input.step_counts =
        read_list(*steps, [](const Setting& item) { return item.integer(step_bounds); });
    if (input.step_counts.size() > 64)
      steps->fail("there are more than 64 step counts", "List fewer.");
    if (std::ranges::count(input.step_counts, input.current_steps) == 0)
      input.current_steps = input.step_counts.front();
  } else {
    const std::set<int> counts{input.current_steps, 0, 2, 3, 4, 6, 8, 16};
    input.step_counts.assign(counts.begin(), counts.end());
  }
  double ticks = 0;
  for (const double rate : input.frame_rates)
    ticks += (input.window.size() * rate + 1) * input.phases;
  if (ticks > most_ticks) {
    fps.value_or(scenario).fail(
        fmt::format("the window, frame rates and phases make {} ticks, and the limit is {}",
                    rounded(ticks, 0), rounded(most_ticks, 0)),
        "Check that the window is in seconds, or use fewer phases.");
  }
  double poses = most_steps;
  for (const int steps : input.step_counts) poses += steps;
  check_work(scenario.place(), ticks * poses * static_cast<double>(input.targets.size()), 2e12,
             "the targets, ticks and steps", "Use fewer cells, phases or step counts.");
}

}  // namespace

MeleeInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile,
                      std::uint64_t seed) {
  const Setting hit_box = scenario.at("hitbox");
  MeleeInput input{.hit_box_place = hit_box.place()};
  std::optional<AttackId> id;
  if (hit_box.find("table") || hit_box.find("skill")) {
    id = read_from_table(loader, hit_box, profile, input);
  } else if (hit_box.find("shape")) {
    input.hit_box = with_shape(loader, hit_box);
  } else {
    hit_box.allow(hit_box_keys());
    input.hit_box = with_fields({}, hit_box);
  }
  read_targets(loader, scenario, read_strike(loader, scenario, id, input), input);
  if (const auto level = scenario.find("level")) input.level = read_level(loader, *level);
  input.conditions = read_conditions(scenario, seed);
  input.methods = read_methods(scenario, input.hit_box);
  input.max_miss_rate = scenario.number_or("max_miss_rate", 0, zero_to_one);
  input.min_penetration =
      scenario.number_or("min_penetration", input.reach_map ? 10 : 0, not_negative);
  read_sampling(scenario, input);
  check_travel(input.hit_box, *input.swing, input.window, input.hit_box_place);
  return input;
}

}  // namespace hitcheck::melee
