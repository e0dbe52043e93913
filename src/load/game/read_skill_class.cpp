#include "load/game/read_skill_class.h"

#include "load/keys/takes.h"

namespace hitcheck {
namespace {

constexpr auto deliveries = std::to_array<Named<Delivery>>({
    {"none", Delivery::none},
    {"melee", Delivery::melee},
    {"projectile", Delivery::projectile},
    {"pellets", Delivery::pellets},
    {"rays", Delivery::rays},
    {"pulses", Delivery::pulses},
    {"sweep", Delivery::sweep},
    {"heal", Delivery::heal},
    {"direct", Delivery::direct},
});

constexpr auto caster_names = std::to_array<Named<Casters>>(
    {{"any", Casters::any}, {"players", Casters::players}, {"monsters", Casters::monsters}});
constexpr auto field_uses = std::to_array<Named<FieldUse>>({{"ignored", FieldUse::ignored},
                                                            {"optional", FieldUse::optional},
                                                            {"needed", FieldUse::needed}});
constexpr auto aims = std::to_array<Named<Aim>>({{"target", Aim::target}, {"facing", Aim::facing}});

constexpr Bounds half_angle{.low = 0, .high = 90};

struct SkillClassKeys : ObjectKeys {
  SkillClassKeys() : ObjectKeys("class") { tag_key = &delivery; }
  Key<Delivery> delivery{
      this, "delivery", delivery_type(), by_default("the preset's; a new class needs one"),
      "How the skill's attacks reach a target. Only `melee` uses attacks after the first."};
  Key<Casters> casters{this, "casters", takes::choice(caster_names, "kind of caster"), Casters::any,
                       "Who can cast it without crashing the game."};
  Key<FieldUse> element_class{this, "element_class", takes::choice(field_uses, "use"),
                              FieldUse::optional,
                              "What the class does with a skill's ElementClass."};
  Key<bool> needs_attack{this, "needs_attack", takes::boolean(), false,
                         "A skill with no attack crashes the game or does nothing."};
  Key<bool> fires_on_activate{this, "fires_on_activate", takes::boolean(), false,
                              "It fires as the cast starts."};
  Key<bool> fires_again{this, "fires_again", takes::boolean(), false,
                        "It fires at every fire notify, and not only at the first."};
  Key<Casters> narrow_victims{this, "narrow_victims", takes::choice(caster_names, "kind of victim"),
                              Casters::any, "With the accident of this name, it hurts only these."};
  Key<double> dash{this,
                   "dash",
                   takes::number(not_negative, "cm/s"),
                   Shot().dash,
                   "Firing sends the caster to where the target stood, at this speed.",
                   {"melee"}};
  Key<double> speed_after_dash{this,
                               "speed_after_dash",
                               takes::number(not_negative, "cm/s"),
                               omissible,
                               "With the accident of this name, the caster's speed from then on.",
                               {"melee"}};
  Key<int> count{this,
                 "count",
                 takes::integer({.low = 1, .high = 1000}),
                 Shot().count,
                 "How many are fired at once.",
                 {"projectile", "pellets"}};
  Key<double> range{this,
                    "range",
                    takes::centimetres(positive),
                    Shot().range,
                    "How far a shot goes.",
                    {"projectile", "pellets", "rays", "sweep"}};
  Key<double> radius{this,
                     "radius",
                     takes::centimetres(not_negative),
                     Shot().radius,
                     "Of a ball or a pulse, or of a sweep whose hit box has none.",
                     {"projectile", "pulses", "sweep"}};
  Key<Aim> aim{this,
               "aim",
               takes::choice(aims, "aim"),
               Shot().aim,
               "At the target, or the way that the caster faces.",
               {"projectile", "pellets", "rays", "sweep"}};
  Key<double> speed{this,
                    "speed",
                    takes::number(positive, "cm/s"),
                    Shot().speed,
                    "Of a ball that is not lobbed.",
                    {"projectile"}};
  Key<double> lifetime{this,
                       "lifetime",
                       takes::seconds({.low = 0, .high = 600}),
                       Shot().lifetime,
                       "How long a ball flies at most.",
                       {"projectile"}};
  Key<double> height{this,
                     "height",
                     takes::centimetres(),
                     Shot().height,
                     "Where it starts, above the caster's centre.",
                     {"projectile"}};
  Key<Interval> yaw{this,
                    "yaw",
                    takes::interval("[first, last]", "degrees"),
                    Shot().yaw,
                    "Several balls fan out evenly over these angles.",
                    {"projectile"}};
  Key<std::optional<Interval>> arc{
      this,
      "arc",
      takes::or_null(takes::interval("[low, high]", {}, {.low = 0.01, .high = 0.99})),
      omissible,
      "Makes a lob that lands at the target. Its launch is drawn from this range, where 0 is "
      "straight up and 1 is flat.",
      {"projectile"}};
  Key<double> ahead{this,
                    "ahead",
                    takes::centimetres(positive),
                    Shot().ahead,
                    "Where a lob with no target lands.",
                    {"projectile"}};
  Key<bool> homing{
      this,          "homing", takes::boolean(), false, "It turns to its target at every tick.",
      {"projectile"}};
  Key<double> cone{this,
                   "cone",
                   takes::degrees(half_angle),
                   Shot().cone,
                   "The half angle over which shots scatter sideways.",
                   {"pellets", "rays", "sweep"}};
  Key<double> cone_pitch{this,
                         "cone_pitch",
                         takes::degrees(half_angle),
                         by_default("`cone`"),
                         "The half angle over which they scatter up and down.",
                         {"pellets", "rays", "sweep"}};
  Key<double> moving_spread{this,
                            "moving_spread",
                            takes::number(not_negative),
                            Shot().moving_spread,
                            "The share by which the cone widens at full walking speed.",
                            {"pellets"}};
  Key<double> falloff_from{this,
                           "falloff_from",
                           takes::centimetres(not_negative),
                           Shot().falloff_from,
                           "Where the damage begins to fall.",
                           {"pellets"}};
  Key<double> falloff_to{this,
                         "falloff_to",
                         takes::number(zero_to_one),
                         Shot().falloff_to,
                         "The share of it that is left at `range`.",
                         {"pellets"}};
  Key<double> interval{this,
                       "interval",
                       takes::seconds({.low = 0.001}),
                       Shot().interval,
                       "From one ray to the next, while the cast lasts.",
                       {"rays"}};
  Key<std::vector<double>> times{this,
                                 "times",
                                 takes::list_of(takes::seconds(not_negative), 1),
                                 Shot().times,
                                 "After firing, when each pulse or hit comes.",
                                 {"pulses", "direct"}};
};

Shot read_shot(const Setting& entry) {
  const auto& key = keys<SkillClassKeys>();
  return {.count = key.count.of(entry),
          .range = key.range.of(entry),
          .radius = key.radius.of(entry),
          .aim = key.aim.of(entry),
          .speed = key.speed.of(entry),
          .lifetime = key.lifetime.of(entry),
          .height = key.height.of(entry),
          .ahead = key.ahead.of(entry),
          .yaw = key.yaw.of(entry),
          .arc = key.arc.value_or(entry),
          .homing = key.homing.of(entry),
          .cone = key.cone.of(entry),
          .cone_pitch = key.cone_pitch.value_or(entry, key.cone.of(entry)),
          .moving_spread = key.moving_spread.of(entry),
          .falloff_from = key.falloff_from.of(entry),
          .falloff_to = key.falloff_to.of(entry),
          .interval = key.interval.of(entry),
          .times = key.times.of(entry),
          .dash = key.dash.of(entry)};
}

}  // namespace

KeyType<Delivery> delivery_type() {
  return takes::choice(deliveries, "delivery");
}

const ObjectKeys& skill_class_keys() {
  return keys<SkillClassKeys>();
}

SkillClass read_skill_class(const Setting& merged, const std::optional<Setting>& own) {
  const auto& key = keys<SkillClassKeys>();
  const Delivery delivery = key.delivery.of(merged);
  if (own) key.check(*own, key.delivery.at(merged).text());
  return {.delivery = delivery,
          .casters = key.casters.of(merged),
          .element_class = key.element_class.of(merged),
          .needs_attack = key.needs_attack.of(merged),
          .fires_on_activate = key.fires_on_activate.of(merged),
          .fires_again = key.fires_again.of(merged),
          .shot = read_shot(merged),
          .narrow_victims = key.narrow_victims.of(merged),
          .speed_after_dash = key.speed_after_dash.find(merged)};
}

}  // namespace hitcheck
