// The likeliest test of an attack whose assets do not describe one. Each guess adds a warning.
#pragma once

#include "load/animation/name_words.h"
#include "load/attacks/hit_test.h"

namespace hitcheck {

/// The words of a hit's notify and of its animation.
NameWords words_of_hit(const Timeline& timeline, const HitNotify& hit);

/// Of the most telling strikers of the rig, the one that moves furthest in the window. It may add a
/// node to the rig. Throws InputError.
HitTest guess_striker(PlayedAsset& played, const HitNotify& hit);

/// For an instant, the sweep that the numbers of the character or of the project's C++ describe, if
/// they do. It starts where `test` does, or else at the actor's centre. Throws InputError.
bool take_forward_sweep(const Loader& loader, const PlayedAsset& played, HitTest& test);

/// From the notify, or else from the traces of the code that names the test's start. Throws
/// InputError.
void guess_radius(const Loader& loader, const PlayedAsset& played, const NotifyFacts& notify,
                  HitTest& test);

/// The test of a box, sphere or capsule component, with a warning if only C++ could size it.
HitTest component_test(const PlayedAsset& played, std::size_t node);

}  // namespace hitcheck
