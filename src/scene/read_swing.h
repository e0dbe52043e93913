#pragma once

#include "scene/clip_swing.h"
#include "skills/hit_box.h"

namespace hitcheck {

/// `keys`, `arc` or `clip`. `mesh` places a clip, and one that names no bones follows the sockets
/// of `hit_box`.
SwingPtr read_swing(const Loader& loader, const Setting& setting, const HitBox& hit_box,
                    const Placement& mesh = {});

/// The owner's `velocity`, or its `path` of keys, as a swing's start point and yaw. It is relative
/// to the owner's own place. Null if the owner stands still.
SwingPtr read_motion(const Setting& owner);

/// `[start, end]` in seconds.
Interval read_window(const Setting& setting);

/// The clip that a setting gives by `file`, optional `unit`, and `name` if the file has several.
class NamedClip {
 public:
  NamedClip(const Loader& loader, const Setting& setting);

  /// Throws InputError, pointing at `asked_at`, if the file has no such node.
  [[nodiscard]] std::size_t node(std::string_view name, const Place& asked_at) const;

  /// `bone`, and optional `offset` and `rotation`.
  [[nodiscard]] Socket socket(const Setting& setting) const;

  [[nodiscard]] SwingPtr swing(const Socket& start, const Socket& end,
                               const Placement& mesh) const {
    return clip_swing(model_, model_.clips[clip_], start, end, mesh);
  }

 private:
  FileRef file_;
  Model model_;
  std::size_t clip_ = 0;
};

}  // namespace hitcheck
