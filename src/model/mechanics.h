// What a profile says in expressions about fighters, skills, resources and effects.
#pragma once

#include "model/formula/expression.h"
#include "model/skill_class.h"

namespace hitcheck {

/// Each is worked out once for each fighter.
struct FighterRules {
  MaybeExpression hp;
  MaybeExpression hp_regen;
  MaybeExpression stamina;
  MaybeExpression stamina_regen;
  MaybeExpression speed;
};

/// Mana, poise, ammunition and the like.
struct ResourceRule {
  Expression max;
  MaybeExpression start;
  MaybeExpression regen;
  MaybeExpression delay;
  MaybeExpression stagger;  ///< For how long a hit that empties it stops the fighter.
};

/// What a second application of an effect does to its duration.
enum class Stacking { refresh, extend, keep, independent };

struct Modifier {
  std::size_t attribute = 0;
  bool multiplies = false;
  Expression amount;
};

/// A buff, a debuff, or damage or healing over time. Its numbers are fixed as it is applied.
struct EffectRule {
  MaybeExpression duration;  ///< Without one, it lasts for good.
  MaybeExpression period;
  MaybeExpression damage;
  MaybeExpression heal;
  MaybeExpression max_stacks;
  Stacking stacking = Stacking::refresh;
  std::vector<Modifier> modifiers;
  bool ticks_at_start = false;
  bool stuns = false;
  bool invulnerable = false;
  bool ends_on_hit = false;
};

enum class Target { enemy, self, ally };
enum class Trigger { fire, contact, damage };

struct EffectApplication {
  std::size_t effect = 0;
  Trigger on = Trigger::damage;
  bool to_self = false;
  MaybeExpression condition;
};

struct ResourceCost {
  enum class Pool { hp, stamina, resource };
  Pool pool = Pool::resource;
  std::size_t resource = 0;
  Expression amount;
};

/// From and until when, in seconds of a cast.
using SpanRule = std::optional<std::array<Expression, 2>>;

struct SkillRule {
  std::shared_ptr<const SkillClass> behaviour;  ///< Null leaves it to the skill's row.
  std::optional<Formula> formula;
  Target target = Target::enemy;

  // These are worked out once for each fighter.
  MaybeExpression length;
  MaybeExpression hit_time;
  MaybeExpression range;
  SpanRule invulnerable;
  SpanRule blocks;

  // And these at each cast.
  MaybeExpression condition;
  MaybeExpression play_rate;
  MaybeExpression cooldown;
  bool cooldown_from_start = false;
  MaybeExpression heal;
  std::vector<ResourceCost> costs;
  std::vector<EffectApplication> applies;
};

/// An attribute that follows from others.
struct DerivedAttribute {
  std::size_t attribute = 0;
  Expression value;
};

}  // namespace hitcheck
