// `inspect` on an Unreal montage, composite or sequence.
#pragma once

#include "commands/answer.h"
#include "core/loader.h"
#include "model/animation.h"

namespace hitcheck {

Answer inspect_animation(const Loader& loader, const FileRef& file, const InspectOptions& options);

/// Where the sockets of `options` are at its times.
void add_poses(const Animation& animation, const InspectOptions& options, Answer& answer);

}  // namespace hitcheck
