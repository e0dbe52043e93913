// Sockets recorded in the engine: CSV with the columns time, socket, x, y, z, and optionally pitch,
// yaw and roll, in engine space.
#pragma once

#include "assets/scene_file.h"

namespace hitcheck {

/// Whether a CSV file has the first two of those columns.
bool holds_socket_tracks(const Loader& loader, const FileRef& file);

/// A model's animation, or for a .csv file one clip with a node for each socket.
std::shared_ptr<const SceneFile> load_animation(const Loader& loader, const FileRef& file,
                                                std::optional<double> unit = std::nullopt);

}  // namespace hitcheck
