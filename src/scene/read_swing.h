#pragma once

#include "scene/clip_swing.h"

namespace hitcheck {

/// `keys`, `arc` or `clip`. `mesh` places a clip.
SwingPtr read_swing(const Setting& setting, const Placement& mesh = {});

/// `[start, end]` in seconds.
Interval read_window(const Setting& setting);

/// The clip that a setting gives by `file`, `name` and optional `unit`.
class NamedClip {
 public:
  explicit NamedClip(const Setting& setting);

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
