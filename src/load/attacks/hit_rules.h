// What a project says of its hits: the `hits` of hitcheck.json, and a scenario's `attack`.
#pragma once

#include "load/animation/played_asset.h"
#include "load/attacks/hit_notifies.h"
#include "load/keys/takes.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule no_attack{"no-attack", Severity::error};
}  // namespace rules

struct HitKeys : ObjectKeys {
  HitKeys();
  Key<std::string> notify;
  Key<std::vector<std::string>> animations;
  Key<Setting> start;
  Key<Setting> end;
  Key<double> ahead;
  Key<std::string> component;
  Key<Setting> radius;
  Key<Setting> method;
  Key<int> steps;
  Key<double> play_rate;
  Key<Setting> margin;
};

/// How much of a hit box and of a window is only there to catch what the game's ticks would miss.
struct MarginKeys : ObjectKeys {
  MarginKeys();
  Key<double> size;
  Key<double> before;
  Key<double> after;
};

/// A hit on a timeline, and all that is said of it.
struct RuledHit {
  HitNotify hit;
  Setting rule;  ///< With the keys of HitKeys.
  bool is_guessed = false;
};

/// Checks the keys of each. Throws InputError.
std::vector<Setting> read_hit_rules(const Setting& hits);

/// In order of time. `given` is laid over the rules of the nearest hitcheck.json. Throws
/// InputError.
std::vector<RuledHit> find_hits(const Loader& loader, const Timeline& timeline,
                                const Setting& given);

/// The error for an animation in which none was found.
InputError no_hit_error(const Loader& loader, const Timeline& timeline, const Setting& given);

}  // namespace hitcheck
