// The keys with which a fighter is given weapons, a script and a priority list.
#pragma once

#include "load/formula/parse.h"
#include "load/game/skill_reference.h"
#include "load/keys/takes.h"

namespace hitcheck::combat {

struct WeaponKeys : ObjectKeys {
  WeaponKeys() : ObjectKeys("weapon") {}
  Key<std::string> name{this, "name", takes::text(), required, "A script selects it by this."};
  Key<int> item{this, "item", takes::integer(), omissible,
                "The ID of a row of the item table, which gives a skill and the values below."};
  Key<std::vector<Setting>> skills{this, "skills", takes::list_of(skill_reference()), omissible,
                                   "The skills that it grants while it is selected."};
  Key<int> bullet{this, "bullet", takes::integer(positive), by_default("its item's"),
                  "The ID of the item that it fires."};
  Key<double> attack{this, "attack", takes::number(), by_default("its item's, or 0"),
                     "Added to the fighter's attack."};
  Key<double> defence{this, "defence", takes::number(), by_default("its item's, or 0"),
                      "Added to the fighter's defence."};
};

struct OrderKeys : ObjectKeys {
  OrderKeys() : ObjectKeys("order") { exactly_one = {&skill, &input, &weapon, &grant, &revoke}; }
  Key<double> time{this, "time", takes::seconds(not_negative), required,
                   "The line runs on the first tick at or after this."};
  Key<Setting> skill{this, "skill", skill_reference(), omissible, "Asks to cast this skill."};
  Key<std::string> input{this, "input", takes::word({"attack"}, "input"), omissible,
                         "Presses the attack button, which asks for an open combo's skill, else "
                         "the weapon's, else the unarmed one. It needs a state that may act."};
  Key<std::string> target{
      this, "target", takes::text(),
      by_default("the caster, who then shoots straight ahead, as a player does"),
      "The name of the fighter that a `skill` or an `input` is aimed at."};
  Key<std::string> weapon{this, "weapon", takes::text(), omissible,
                          "Selects this weapon, whose skills replace the last one's."};
  Key<std::string> grant{this, "grant", takes::text(), omissible,
                         "Grants `skills` under this name, in place of what the name gave before. "
                         "A skill lasts while any grant lists it."};
  Key<std::vector<Setting>> skills{this, "skills", takes::list_of(skill_reference()), omissible,
                                   "The skills of a `grant`."};
  Key<std::string> revoke{this, "revoke", takes::text(), omissible,
                          "Takes back the grant of this name."};
};

struct RangeKeys : ObjectKeys {
  RangeKeys(std::string_view name, Bounds allowed) : ObjectKeys(name), bounds(allowed) {}
  Bounds bounds;
  Key<double> min{this, "min", takes::number(bounds), 0, "The value must be at least this."};
  Key<double> max{this, "max", takes::number(bounds), omissible, "It must be at most this."};
};

struct ConditionKeys : ObjectKeys {
  ConditionKeys() : ObjectKeys("conditions") {}
  RangeKeys amount{"range", not_negative};
  RangeKeys share{"share_range", zero_to_one};

  Key<Setting> time{this, "time", takes::object(amount), omissible,
                    "The seconds since the fight began."};
  Key<Setting> hp{this, "hp", takes::object(amount), omissible, "The fighter's HP."};
  Key<Setting> hp_fraction{this, "hp_fraction", takes::object(share), omissible,
                           "The same, as a share of its whole HP."};
  Key<Setting> stamina{this, "stamina", takes::object(amount), omissible,
                       "Its stamina, as far as it knows."};
  Key<Setting> distance{this, "distance", takes::object(amount), omissible,
                        "The centimetres from its centre to its enemy's."};
  Key<Setting> target_hp{this, "target_hp", takes::object(amount), omissible, "The enemy's HP."};
  Key<Setting> target_hp_fraction{this, "target_hp_fraction", takes::object(share), omissible,
                                  "The same, as a share of its whole HP."};
};

struct OptionKeys : ObjectKeys {
  OptionKeys() : ObjectKeys("option") {}
  Key<Setting> skill{this, "skill", skill_reference(), required, "The skill to cast."};
  Key<Setting> conditions{
      this, "if",
      takes::either({takes::text("expression").form, takes::object(keys<ConditionKeys>()).form}),
      omissible,
      "An expression that must hold, such as `enemy.now.strikes_in < 0.2`; or ranges, all of which "
      "must."};
};

struct TacticKeys : ObjectKeys {
  TacticKeys() : ObjectKeys("tactics") {}
  Key<std::vector<Setting>> weapons{this, "weapons",
                                    takes::list_of(takes::object(keys<WeaponKeys>())), omissible,
                                    "The first is selected at the start."};
  Key<std::vector<Setting>> casts{this, "casts", takes::list_of(takes::object(keys<OrderKeys>())),
                                  omissible,
                                  "A script. With an empty one, the fighter is a dummy."};
  Key<std::vector<Setting>> priority{
      this, "priority",
      takes::list_of(
          takes::either({skill_reference().form, takes::object(keys<OptionKeys>()).form}), 1),
      omissible, "The skills that it chooses from, the most wanted first."};
};

}  // namespace hitcheck::combat
