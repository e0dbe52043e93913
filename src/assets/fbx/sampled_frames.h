// An exporter that samples a rotation on every frame says nothing of the way between two frames,
// and engines take the shortest. Going angle by angle would swing a bone wide near gimbal lock, and
// right round where the angles flip. This finds the stretches that are such samples.
#pragma once

#include "assets/fbx/layers.h"
#include "assets/fbx/objects.h"

namespace hitcheck::fbx {

/// The seconds of one frame, by the file's header. Throws InputError.
double read_frame_length(const Objects& objects);

/// The times of the keys around `time`, if they are one frame apart and either are linear or leap
/// by a quarter turn.
std::optional<Interval> sampled_frame_at(std::span<const LayerChannel> rotation, double frame,
                                         double time);

}  // namespace hitcheck::fbx
