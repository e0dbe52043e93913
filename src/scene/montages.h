// What lives in a game's animation assets: each skill's timeline, and the sockets on its meshes.
#pragma once

#include <map>

#include "scene/notify.h"
#include "scene/swing.h"
#include "skills/hit_box.h"

namespace hitcheck {

struct Montage {
  double length = 0;
  double play_rate = 1;
  std::vector<Notify> notifies;
  Setting source;
  bool loops = false;  ///< It starts again at its end, until a notify ends the cast.
};

/// A hit window in seconds since the cast, and the swing in the fighter's space on that clock.
struct Strike {
  SwingPtr swing;
  Interval window;
};

/// A hit box names a socket that is neither listed nor a bone.
struct UnknownSocket : InputError {
  UnknownSocket(Finding finding, std::string socket)
      : InputError(std::move(finding)), name(std::move(socket)) {}
  std::string name;
};

class Montages {
 public:
  /// `owner` has `montages`: a map with `sockets` beside it, or the path of a file with both.
  Montages(const Loader& loader, const Setting& owner);

  [[nodiscard]] const std::map<int, Montage>& by_skill() const { return by_skill_; }

  /// Follows the notify's own swing, or else the clip with the hit box's sockets. A clip stands
  /// `half_height` below the fighter's centre unless the montage places it.
  [[nodiscard]] Strike strike(const Montage& montage, const Notify& notify, const HitBox& hit_box,
                              double half_height) const;

  /// The entry of `sockets` for this name on the mesh with this tag, if there is one.
  [[nodiscard]] std::optional<Setting> socket(std::string_view mesh_tag,
                                              std::string_view name) const;

 private:
  const Loader& loader_;
  std::map<int, Montage> by_skill_;
  std::map<std::string, Setting> sockets_;  // By lower-case key.
};

/// Of the capsule that a fighter has unless it is given a shape.
inline constexpr double default_half_height = 96;

}  // namespace hitcheck
