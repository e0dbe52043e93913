// What one fight leaves behind.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace hitcheck::combat {

/// Why a cast was refused. The game tests `not_owned` to `out_of_range` in this order.
enum class Refusal {
  dead,
  cannot_act,
  not_owned,
  busy,
  no_target,
  not_ready,
  out_of_stamina,
  out_of_items,
  out_of_range,
  out_of_resource
};

inline constexpr auto refusal_names = std::to_array<std::string_view>(
    {"dead", "cannot_act", "not_owned", "busy", "no_target", "not_ready", "out_of_stamina",
     "out_of_items", "out_of_range", "out_of_resource"});

enum class Metric {
  hp,
  stamina,
  x,
  y,
  damage_dealt,
  damage_taken,
  damage_per_second,
  healed,
  hits,
  weak_point_hits,
  casts,
  refused,
  completed,
  cancelled,
  swings,
  swings_lost,
  starved_time,
  groggy,
  deaths,
  time_of_death,
  misses,
  blocked,
  evaded,
  staggers,
  input_to_hit,
  input_to_montage,
  refused_stale,
  copies_disagree_time,
  view_behind_time,
};

inline constexpr auto metric_names = std::to_array<std::string_view>({"hp",
                                                                      "stamina",
                                                                      "x",
                                                                      "y",
                                                                      "damage_dealt",
                                                                      "damage_taken",
                                                                      "damage_per_second",
                                                                      "healed",
                                                                      "hits",
                                                                      "weak_point_hits",
                                                                      "casts",
                                                                      "refused",
                                                                      "completed",
                                                                      "cancelled",
                                                                      "swings",
                                                                      "swings_lost",
                                                                      "starved_time",
                                                                      "groggy",
                                                                      "deaths",
                                                                      "time_of_death",
                                                                      "misses",
                                                                      "blocked",
                                                                      "evaded",
                                                                      "staggers",
                                                                      "input_to_hit",
                                                                      "input_to_montage",
                                                                      "refused_stale",
                                                                      "copies_disagree_time",
                                                                      "view_behind_time"});

template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

static_assert(metric_names.size() == ordinal(Metric::view_behind_time) + 1);
static_assert(refusal_names.size() == ordinal(Refusal::out_of_resource) + 1);

struct ThroughWall {
  std::size_t victim = 0;
  std::size_t wall = 0;
};

struct SkillScore {
  double casts = 0;
  double hits = 0;
  double damage = 0;
  double swings = 0;
  double swings_lost = 0;
  std::array<double, refusal_names.size()> refusals{};
  std::optional<ThroughWall> through_wall;  ///< The first such hit.
};

/// Of an effect on one fighter.
struct EffectScore {
  double applied = 0;
  double time = 0;
  double damage = 0;
};

struct Score {
  /// NaN for one that has no value in this fight, such as a survivor's time of death.
  std::array<double, metric_names.size()> metrics{};
  std::vector<SkillScore> skills;  ///< By slot, and then one for all skills that have none.
  std::vector<int> items;          ///< What is left of each stack.
  std::vector<double> resources;   ///< And of each of these.
  std::vector<EffectScore> effects;

  double& operator[](Metric metric) { return metrics[ordinal(metric)]; }
  double operator[](Metric metric) const { return metrics[ordinal(metric)]; }
};

struct FightResult {
  std::optional<std::size_t> winner;   ///< The only team with anyone left, once there is one.
  bool draw = false;                   ///< Nobody is left.
  std::optional<double> time_to_kill;  ///< When the first of those came about.
  std::vector<Score> scores;
};

}  // namespace hitcheck::combat
