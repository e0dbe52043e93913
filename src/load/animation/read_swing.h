#pragma once

#include "core/setting.h"
#include "model/animation.h"

namespace hitcheck {

/// `keys`, `arc` or `clip`.
SwingSource read_swing(const Loader& loader, const Setting& setting);

/// `[start, end]` in seconds.
Interval read_window(const Setting& setting);

/// The clip that a setting gives by `file`, optional `unit`, and `name` if the file has several.
AnimationPtr read_animation(const Loader& loader, const Setting& setting);

BoneSocket read_socket(const Setting& setting);

}  // namespace hitcheck
