// Which notifies of an animation are hits: by a pattern, or else by their names.
#pragma once

#include "unreal/animation/timeline.h"

namespace hitcheck {

enum class HitForm { state, pair, one_test };

struct HitNotify {
  std::string pattern;  ///< As `--notify` takes it.
  HitForm form = HitForm::state;
  Interval window;
  const NotifyEvent* event = nullptr;  ///< The one that opens it, in the timeline.
  bool is_closed = true;               ///< False for a pair whose second notify never comes.
};

/// A notify's name, its class in each spelling, and the gameplay tags and names that it sends.
std::vector<std::string> labels_of(const NotifyEvent& event);

/// `A` matches a label, with wildcards and in any case. `A..B` is a pair. In order of time.
std::vector<HitNotify> hits_matching(const Timeline& timeline, const std::string& pattern);

/// The patterns of the notifies that look most like hits. None if the animation is no attack.
std::vector<std::string> guess_hit_patterns(const Timeline& timeline);

/// Whether the notify is of a plugin that keeps the whole test in it.
bool describes_its_test(const NotifyEvent& event);

}  // namespace hitcheck
