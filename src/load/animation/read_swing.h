#pragma once

#include "load/keys/key.h"
#include "model/animation.h"

namespace hitcheck {

const ObjectKeys& swing_keys();
SwingSource read_swing(const Loader& loader, const Setting& setting);

/// A file, and the name of a clip in it.
const ObjectKeys& clip_keys();
AnimationPtr read_animation(const Loader& loader, const Setting& setting);

const ObjectKeys& socket_keys();
BoneSocket read_socket(const Setting& setting);

/// `[start, end]` in seconds.
KeyType<Interval> time_window();

}  // namespace hitcheck
