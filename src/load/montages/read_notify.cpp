#include "load/montages/read_notify.h"

#include "load/animation/read_swing.h"
#include "load/keys/takes.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

constexpr auto notify_types = std::to_array<Named<NotifyType>>({
    {"melee", NotifyType::melee},
    {"fire", NotifyType::fire},
    {"end", NotifyType::end},
    {"state", NotifyType::state},
    {"condition", NotifyType::condition},
    {"movement", NotifyType::movement},
    {"combo", NotifyType::combo},
    {"turn", NotifyType::turn},
});

struct NotifyKeys : ObjectKeys {
  NotifyKeys() : ObjectKeys("notify") { tag_key = &type; }
  Key<NotifyType> type{this, "type", takes::choice(notify_types, "notify type"), required,
                       "What it does."};
  Key<double> time{this,
                   "time",
                   takes::seconds(not_negative),
                   required,
                   "When, in montage time.",
                   {"fire", "end", "state", "condition", "movement", "turn"}};
  Key<Interval> window{this,
                       "window",
                       time_window(),
                       required,
                       "From when to when, in montage time.",
                       {"melee", "combo"}};
  Key<int> attack{
      this,     "attack", takes::integer(not_negative), 0, "An index into the skill's AttackData.",
      {"melee"}};
  Key<Setting> swing{this,
                     "swing",
                     takes::object(swing_keys()),
                     by_default("the montage's clip, with the sockets that the hit box names"),
                     "The weapon's motion, in montage time.",
                     {"melee"}};
  Key<Setting> shape{this,
                     "shape",
                     takes::object(shape_keys()),
                     by_default("the attack's hit box"),
                     "The volume that hits. It stands as a Box does.",
                     {"melee"}};
  Key<double> radius{
      this,     "radius", takes::centimetres(not_negative), 0, "Grows that shape on all sides.",
      {"melee"}};
  Key<ActionState> state{this,
                         "state",
                         takes::choice(action_states, "action state"),
                         ActionState::normal,
                         "`normal` and `can_action` let the fighter act, and cancel the cast.",
                         {"state"}};
  Key<Condition> condition{this,
                           "condition",
                           takes::choice(condition_names, "condition"),
                           required,
                           "Either one keeps the fighter from being hurt.",
                           {"condition"}};
  Key<double> duration{this,
                       "duration",
                       takes::seconds(not_negative),
                       0,
                       "How long it lasts. For 0, a turn is made at once, a movement is not made, "
                       "and a condition lasts for good unless it is already there.",
                       {"condition", "movement", "turn"}};
  Key<double> length{
      this,        "length", takes::centimetres(), 300, "How far the fighter moves forward.",
      {"movement"}};
  Key<Setting> skill{this,
                     "skill",
                     skill_reference(),
                     required,
                     "The skill that the attack input then asks for.",
                     {"combo"}};
};

}  // namespace

const ObjectKeys& notify_keys() {
  return keys<NotifyKeys>();
}

Notify read_notify(const Setting& setting, const SkillNamed& skill_named) {
  const auto& key = keys<NotifyKeys>();
  Notify notify{{.type = key.type.of(setting),
                 .attack = static_cast<std::size_t>(key.attack.of(setting)),
                 .state = key.state.of(setting),
                 .duration = key.duration.of(setting),
                 .length = key.length.of(setting)},
                setting.place()};
  if (notify.type == NotifyType::melee || notify.type == NotifyType::combo) {
    notify.time = key.window.of(setting);
  } else {
    notify.time.low = notify.time.high = key.time.of(setting);
  }
  if (notify.type == NotifyType::condition) notify.condition = key.condition.of(setting);
  if (notify.type == NotifyType::combo) {
    const Setting skill = key.skill.of(setting);
    notify.skill = skill.kind() == ValueKind::string && skill_named
                       ? skill_named(skill.text(), skill.place())
                       : skill.integer(positive);
  }
  notify.radius = key.radius.of(setting);
  if (key.radius.in(setting) && !key.shape.in(setting))
    key.radius.at(setting).fail("there is no shape for this radius to grow",
                                R"(Add a "shape", or change the Radius of the attack's hit box.)");
  return notify;
}

void load_weapon(const Loader& loader, const Setting& setting, Notify& notify) {
  const auto& key = keys<NotifyKeys>();
  if (const auto shape = key.shape.find(setting))
    notify.shape = std::make_shared<const HitShape>(Body{read_shape(loader, *shape)});
  if (key.swing.in(setting))
    notify.swing =
        Fallible<SwingSource>::from([&] { return read_swing(loader, key.swing.of(setting)); });
}

}  // namespace hitcheck
