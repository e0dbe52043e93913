#include "load/game/read_skill_class.h"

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
});

constexpr auto caster_names = std::to_array<Named<Casters>>(
    {{"any", Casters::any}, {"players", Casters::players}, {"monsters", Casters::monsters}});
constexpr auto field_uses = std::to_array<Named<FieldUse>>({{"ignored", FieldUse::ignored},
                                                            {"optional", FieldUse::optional},
                                                            {"needed", FieldUse::needed}});
constexpr auto aims = std::to_array<Named<Aim>>({{"target", Aim::target}, {"facing", Aim::facing}});

Setting::Keys parameters_of(Delivery delivery) {
  switch (delivery) {
    case Delivery::melee:
      return {"dash", "speed_after_dash"};
    case Delivery::projectile:
      return {"count",  "range", "radius", "aim", "speed", "lifetime",
              "height", "ahead", "yaw",    "arc", "homing"};
    case Delivery::pellets:
      return {"count",      "range",         "aim",          "cone",
              "cone_pitch", "moving_spread", "falloff_from", "falloff_to"};
    case Delivery::rays:
      return {"range", "aim", "cone", "cone_pitch", "interval"};
    case Delivery::pulses:
      return {"radius", "times"};
    case Delivery::sweep:
      return {"range", "radius", "aim", "cone", "cone_pitch"};
    default:
      return {};
  }
}

Interval read_pair(const Setting& setting, std::string_view form, Bounds bounds) {
  const std::vector<double> ends = setting.numbers(2, form, bounds);
  return {ends[0], ends[1]};
}

Shot read_shot(const Setting& setting) {
  constexpr Bounds half_angle{.low = 0, .high = 90};
  Shot shot;
  shot.count = setting.integer_or("count", shot.count, {.low = 1, .high = 1000});
  shot.range = setting.number_or("range", shot.range, positive);
  shot.radius = setting.number_or("radius", shot.radius, not_negative);
  if (const auto aim = setting.find("aim")) shot.aim = aim->choice(aims, "aim").value;
  shot.speed = setting.number_or("speed", shot.speed, positive);
  shot.lifetime = setting.number_or("lifetime", shot.lifetime, {.low = 0, .high = 600});
  shot.height = setting.number_or("height", shot.height);
  shot.ahead = setting.number_or("ahead", shot.ahead, positive);
  if (const auto yaw = setting.find("yaw")) shot.yaw = read_pair(*yaw, "[first, last]", {});
  if (const auto arc = setting.find("arc"); arc && arc->kind() != ValueKind::null)
    shot.arc = read_pair(*arc, "[low, high]", {.low = 0.01, .high = 0.99});
  shot.homing = setting.boolean_or("homing", false);
  shot.cone = setting.number_or("cone", shot.cone, half_angle);
  shot.cone_pitch = setting.number_or("cone_pitch", shot.cone, half_angle);
  shot.moving_spread = setting.number_or("moving_spread", 0, not_negative);
  shot.falloff_from = setting.number_or("falloff_from", 0, not_negative);
  shot.falloff_to = setting.number_or("falloff_to", 1, zero_to_one);
  shot.interval = setting.number_or("interval", shot.interval, {.low = 0.001});
  if (const auto times = setting.find("times")) {
    shot.times.clear();
    for (const Setting& time : times->items(1)) shot.times.push_back(time.number(not_negative));
  }
  shot.dash = setting.number_or("dash", 0, not_negative);
  return shot;
}

}  // namespace

SkillClass read_skill_class(const Setting& setting) {
  SkillClass result{.delivery = setting.at("delivery").choice(deliveries, "delivery").value,
                    .needs_attack = setting.boolean_or("needs_attack", false),
                    .fires_on_activate = setting.boolean_or("fires_on_activate", false),
                    .fires_again = setting.boolean_or("fires_again", false),
                    .shot = read_shot(setting)};
  if (const auto casters = setting.find("casters"))
    result.casters = casters->choice(caster_names, "kind of caster").value;
  if (const auto use = setting.find("element_class"))
    result.element_class = use->choice(field_uses, "use").value;
  if (const auto victims = setting.find("narrow_victims"))
    result.narrow_victims = victims->choice(caster_names, "kind of victim").value;
  if (const auto speed = setting.find("speed_after_dash"))
    result.speed_after_dash = speed->number(not_negative);
  return result;
}

void check_class_keys(const Setting& setting, Delivery delivery) {
  Setting::Keys keys = parameters_of(delivery);
  keys.insert(keys.end(), {"delivery", "casters", "element_class", "needs_attack",
                           "fires_on_activate", "fires_again", "narrow_victims"});
  setting.allow(keys);
}

}  // namespace hitcheck
