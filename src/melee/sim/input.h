// The question that a melee scenario asks.
#pragma once

#include "geometry/grid.h"
#include "hit/target_batch.h"
#include "model/hit_box.h"
#include "model/level.h"
#include "model/trace_method.h"

namespace hitcheck::melee {

/// The largest step count that is ever recommended.
inline constexpr int most_steps = 64;

/// How the game's ticks differ from even ones that each see the present pose.
struct Conditions {
  double jitter = 0;                ///< Each frame is longer or shorter by up to this share.
  double hitch_chance = 0;          ///< For each frame.
  double hitch = 0;                 ///< Seconds that a hitch adds.
  bool late_tick = false;           ///< The first tick past the window's end is tested too.
  std::optional<double> pose_rate;  ///< Updates of the pose per second; 0 for none at all.
  std::uint64_t seed = 1;
};

/// What a fix may change. A `blend` has its step count as `method.count`.
struct Setup {
  HitBox hit_box;
  Interval window;
  double fps = 60;
  TraceMethod method;
};

/// The part of the hit box and of the window that is only there to catch what the ticks would miss.
/// The targets that are judged are those of the swing without it.
struct Margin {
  double size = 0;
  double before = 0;
  double after = 0;
};

/// Which misses must be within `max_miss_rate` for a count to be recommended.
enum class Recommend {
  all_misses,  ///< Those of any cause, on each judged target.
  gap_misses,  ///< Those that a higher count could mend: on each listed target, or as a map's mean.
};

/// What the hit box came from, which decides the words of the advice.
enum class Subject { table, asset, projectile };

struct MeleeInput {
  HitBox hit_box;
  Place hit_box_place;
  SwingPtr local_swing;            ///< In the attacker's space.
  std::optional<Motion> attacker;  ///< Its place and yaw over time; none for the origin.
  SwingPtr swing;                  ///< The two together.
  Vec2 stance;                     ///< Where the attacker's body is in its own space.
  Interval window;
  bool window_guessed = false;
  Margin margin;
  Interval span;         ///< The time that belongs to this swing, in which the window lies.
  double play_rate = 1;  ///< Times here are the game's. Reports give them times this.
  std::vector<Actor> targets;
  std::optional<Grid> reach_map;  ///< If so, the targets are its cells.
  std::shared_ptr<const Level> level;
  std::vector<double> frame_rates;
  std::vector<int> step_counts;  ///< Those that are reported.
  int current_steps = 0;         ///< The one of them that findings are about.
  int phases = 64;
  Recommend recommend_by = Recommend::gap_misses;
  double max_miss_rate = 0;
  double min_penetration = 0;
  Conditions conditions;
  std::vector<TraceMethod> methods;
  bool uses_method = false;  ///< The game traces by the first of them, and not by steps.
  Subject subject = Subject::table;
  FieldNames fields;
  /// Where each part of the attack was found, by the key under which reports give it.
  std::vector<std::pair<std::string, std::string>> origin;
  std::vector<Finding> findings;  ///< What had to be assumed in reading it.

  /// As the game has it now.
  [[nodiscard]] Setup setup(std::size_t rate) const {
    return {hit_box, window, frame_rates[rate],
            uses_method ? methods.front() : TraceMethod{.count = current_steps}};
  }
  /// The swing that is meant: without the margin.
  [[nodiscard]] Setup meant() const;
  [[nodiscard]] bool has_margin() const { return margin.size + margin.before + margin.after > 0; }
  [[nodiscard]] bool judges_mean() const {
    return reach_map && recommend_by == Recommend::gap_misses;
  }
  [[nodiscard]] double share(double count) const { return count / phases; }
  [[nodiscard]] Vec2 attacker_at(double time) const {
    return attacker ? carried({at_height(stance, 0)}, attacker->at(time)).start.xy() : stance;
  }
  /// A listed target's name in quotes, or a cell's place.
  [[nodiscard]] std::string describe(std::size_t target) const;
};

}  // namespace hitcheck::melee
