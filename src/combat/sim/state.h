// All that changes during one fight.
#pragma once

#include <deque>

#include "combat/sim/pose_cache.h"
#include "combat/sim/recording.h"
#include "combat/sim/setup.h"
#include "combat/sim/spatial_hash.h"
#include "core/random.h"
#include "hit/tick_checks.h"

namespace hitcheck::combat {

struct Request {
  int skill = 0;
  std::size_t target = 0;    ///< Whom the range is tested against.
  std::size_t aim = 0;       ///< Whom shots are sent at; the caster for straight ahead.
  bool is_input = false;     ///< A player's input, which needs an action state that may act.
  double made_at = 0;        ///< On the real clock.
  bool looked_fine = false;  ///< To the client that sent it.
  bool was_waiting = false;  ///< It is made as soon as it can be, and not at a time of its own.
};

/// One accepted cast. Shots keep it after it has ended.
struct Cast {
  Slot slot = 0;
  std::size_t serial = 0;  ///< Counts the fighter's casts from 1.
  Request request;
  Vec3 aimed_at;  ///< Where the aim stood at the start.
  double started = 0;
  double play_rate = 1;
  double cooldown = 0;
};

struct SkillState {
  double ready_at = -infinity;
  double cooldown_end = -infinity;  ///< As the summary array has it.
  int grants = 0;
};

struct Stance {
  Transform transform;
  double yaw = 0;
  [[nodiscard]] Vec3 location() const { return transform.origin; }
};

/// A stretch of a swing during which an enemy that was not hit stood still within its radius.
struct PossibleContact {
  std::size_t victim = 0;
  Interval time;
  Transform victim_place;  ///< In the attacker's space.
};

struct OpenWindow {
  struct Moment {
    double time = 0;
    Stance stance;
    std::optional<Pose> pose;  ///< In the world, if it was needed.
  };
  std::size_t index = 0;  ///< Into the ability's windows.
  std::size_t serial = 0;
  std::optional<Moment> last;
  std::vector<std::size_t> recorded;
  std::vector<std::size_t> shielded;  ///< Touched, but behind another body.
  std::vector<PossibleContact> possible_contacts;
};

/// A motion that a fighter is put through: knockback, a movement or turn notify, or a dash.
struct ForcedMove {
  /// From where it stands, by `travel`.
  ForcedMove(double now, double duration, Travel travel)
      : motion({{}, {duration, travel}}), began(now) {}

  Motion motion;
  double began;
  double played = -infinity;  ///< How much of the motion's time has been carried out.
  std::optional<std::size_t> until_touching;
};

/// A shot that is due: one pulse, sweep or volley, or a ray that may come again.
struct Emission {
  Cast cast;
  double time = 0;
};

struct Projectile {
  Cast cast;
  Vec3 start;
  Vec3 place;
  Vec3 velocity;
  double born = 0;
};

enum class Phase { ready, casting, post_casting, cooling };

/// Messages on one path, which arrive in the order sent.
template <class Message>
using Path = std::deque<std::pair<double, Message>>;

/// A value on the server, and its copy on the client.
template <class Value>
struct Replicated {
  Value sent;
  Value seen;
  Path<Value> path;
};

struct Client {
  struct Summary {
    std::optional<Slot> casting;
    std::vector<double> cooldown_ends;
    bool operator==(const Summary&) const = default;
  };
  Path<Request> requests;
  Replicated<Summary> summary;
  Replicated<std::vector<Phase>> objects;
  Replicated<double> stamina;
  Path<Cast> multicasts;
  std::size_t announced = 0;  ///< The serial of the last cast that was multicast.
  double montage_ends = 0;    ///< On the client, in game time.
  double next_update = 0;
};

/// The state of a monster that draws from a bag.
struct BagDraw {
  const BagEntry* drawn = nullptr;
  const BagEntry* previous = nullptr;
  std::optional<double> next_step;  ///< When it may draw, or cast what it drew.
  std::vector<int> lost;            ///< Skills that will never return to the bag.

  bool stalled = false;
};

struct ResourceTimer {
  double returns_at = 0;
  bool is_broken = false;  ///< It is full again then.
};

/// An effect on a fighter, with the numbers of its last application.
struct ActiveEffect {
  std::size_t effect = 0;
  std::size_t source = 0;  ///< The fighter that applied it.
  Slot slot = 0;           ///< And with what.
  double stacks = 1;
  double ends = infinity;
  double next_tick = infinity;
  double period = 0;
  double damage = 0;
  double heal = 0;
  std::vector<double> amounts;  ///< By modifier.
};

struct Mean {
  double sum = 0;
  double count = 0;
  void add(double value) {
    sum += value;
    ++count;
  }
};

struct FighterState {
  FighterState(const Combatant& combatant, std::size_t position, std::uint64_t seed);

  [[nodiscard]] const Ability& ability(Slot slot) const { return *is.abilities[slot]; }
  [[nodiscard]] Vec3 location() const { return stance.location(); }
  [[nodiscard]] bool is_touched_by(const HitVolume& volume) const {
    return is.hurtbox.touches(stance.transform, volume);
  }
  [[nodiscard]] bool allowed(Slot slot) const { return slot < is.owned || skills[slot].grants > 0; }
  [[nodiscard]] Phase phase(Slot slot, double now) const {
    if (casting && cast.slot == slot) return fired ? Phase::post_casting : Phase::casting;
    return now + instant >= skills[slot].ready_at ? Phase::ready : Phase::cooling;
  }

  /// The position on the last cast's montage.
  [[nodiscard]] double montage_time(double now) const {
    return (now - montage_start) * cast.play_rate;
  }
  /// Whether the cast under way is within that part of its ability.
  [[nodiscard]] bool is_within(std::optional<Interval> Ability::*part, double now) const {
    if (!casting) return false;
    const std::optional<Interval>& span = ability(cast.slot).*part;
    return span && span->holds(montage_time(now) + instant);
  }
  [[nodiscard]] bool is_stunned(double now) const { return now + instant < stunned_until; }

  const Combatant& is;
  std::size_t index;
  // One stream for each purpose, so that a variant's extra draw of one kind shifts no other.
  RandomDice rolls;
  Random spread;
  Random choices;
  Random delays;

  Stance stance;
  double hp;
  double stamina;
  bool alive = true;
  std::optional<std::size_t> killer;  ///< From the deadly hit on. It may live until the tick ends.
  std::size_t rank = 0;               ///< Its place in the fight's order.
  double hp_returns_at = 0;
  double stamina_returns_at = 0;
  std::array<double, condition_names.size()> condition_ends{-infinity, -infinity};
  double hit_stop_ends = infinity;  ///< On the real clock.
  std::vector<Stack> items;
  std::vector<double> resources;
  std::vector<ResourceTimer> resource_timers;
  std::vector<ActiveEffect> effects;
  std::vector<double> stacks;   ///< By effect.
  std::vector<double> changed;  ///< Its attributes, if a weapon or an effect has changed any.
  double stagger_ends = -infinity;
  double stunned_until = -infinity;  ///< By a stagger or an effect.
  bool is_interrupted = false;       ///< Its cast stops as the tick ends.
  const Weapon* weapon = nullptr;
  std::vector<std::span<const Slot>> grants;
  std::vector<SkillState> skills;

  Cast cast;  ///< The last one.
  bool casting = false;
  bool fired = false;
  bool ticked = true;   ///< False from a revoke until the next notify.
  bool jammed = false;  ///< It can never cast again.
  ActionState action = ActionState::normal;

  bool playing = false;      ///< The last cast's montage, which may outlast it.
  double montage_start = 0;  ///< Up to a tick before the cast was accepted, if timers carry.
  double free_at = 0;        ///< When it could cast again after the last one.
  std::size_t next_cue = 0;
  double quiet_until = 0;  ///< Nothing on the montage is due before this.
  int combo = 0;
  std::vector<OpenWindow> windows;
  std::vector<Emission> emissions;
  std::vector<Projectile> projectiles;

  double own_speed;  ///< Before effects.
  double walk_speed = own_speed;
  Ground::Footing footing = is.footing;
  Ground::Way way;
  Vec2 wanted_step;
  double speed = 0;  ///< In the last tick.
  std::optional<ForcedMove> slide;
  std::optional<ForcedMove> turn;

  std::size_t next_order = 0;
  std::optional<std::size_t> enemy;
  std::size_t next_option = 0;
  double next_press = 0;     ///< On the real clock.
  double wants_stamina = 0;  ///< What it needs for the cast that it was denied.
  BagDraw draw;
  std::unique_ptr<Client> client;

  Score score;
  std::size_t last_scoring_cast = 0;
  Mean input_to_hit;
  Mean input_to_montage;
};

struct Fight {
  Fight(const FightSetup& played, std::uint64_t seed, PoseCache& known, Recording* log);

  template <class Detail>
  void note(const FighterState& fighter, int skill, Detail detail) const {
    if (recording == nullptr) return;
    recording->cut = recording->events.size() >= Recording::most_events;
    if (!recording->cut)
      recording->events.push_back({now, tick, fighter.index, skill, std::move(detail)});
  }

  /// The fighters, alive or dead, that may reach into `area`. Valid until the next call.
  [[nodiscard]] const std::vector<std::size_t>& around(const Rect& area) const {
    return neighbours.within(area.grown(largest_extent));
  }
  [[nodiscard]] const std::vector<std::size_t>& around(Vec2 centre, double radius) const {
    return around(Rect{centre, centre}.grown(radius));
  }

  const FightSetup& setup;
  const FightRules& rules;
  const Accidents& accidents;
  PoseCache& poses;
  Recording* recording;
  Random frames;

  std::size_t tick = 0;
  double now = 0;  ///< Game time, which hit stop slows.
  double step = 0;
  double real = 0;
  double real_step = 0;
  bool slowed = false;

  std::vector<FighterState> fighters;
  /// In which they take their turns. It is drawn for each fight, so that the list decides nothing.
  std::vector<FighterState*> order;
  bool has_dying = false;
  mutable SpatialHash neighbours;
  std::vector<Operand> lines;     ///< Room for a formula's lines.
  std::vector<std::size_t> near;  ///< Room for a window's list of bodies.
  std::vector<HitCheck> checks;   ///< And for its checks at one tick.
  double largest_extent = 0;
  std::vector<std::size_t> living;  ///< By team.
  FightResult result;
};

inline bool are_enemies(const FighterState& a, const FighterState& b) {
  return a.is.team != b.is.team;
}

}  // namespace hitcheck::combat
