// Writes the assets of a small swordsman, with the tags of UE 4.27.
//
// Its skeleton has `root`, `arm` 100 cm above that, and `hand_r` 50 cm along the arm's Y. The
// sockets `Sword_Base` and `Sword_Tip` lie 10 and 110 cm further along. In its sequence of 0.6 s,
// the arm turns from a yaw of -90° to 90°, by 30° at each key.
#pragma once

#include "geometry/rotation.h"
#include "support/asset_writer.h"

namespace hitcheck::test {

struct WrittenNotify {
  std::string name;
  float time = 0;
  float end = 0;       ///< Above 0 for a state, whose class then has the name.
  std::string socket;  ///< A state's `SocketName`.
  float chance = 1;
};

struct WrittenSegment {
  float start = 0;
  float from = 0;
  float to = 0.6F;
  float rate = 1;
  int loops = 1;
};

struct WrittenComponent {
  std::string class_name;
  std::string name;
  std::string parent;
  std::string socket;
  Vec3 location;
  Vec3 scale{1, 1, 1};
  std::string mesh;  ///< The name of a static mesh.
};

/// `hand` is the length of the arm, and `retargeting` that bone's mode.
std::string skeleton_asset(bool sockets = true, const std::string& retargeting = "Animation",
                           float hand = 50);
/// For `/Game/SK`. `flag` names a property that is true.
std::string sequence_asset(const std::vector<WrittenNotify>& notifies = {},
                           const std::string& flag = "");
/// It plays `/Game/Swing`, with no blending.
std::string montage_asset(const std::vector<WrittenNotify>& notifies,
                          const std::vector<WrittenSegment>& segments = {{}}, float length = 0.6F,
                          float rate_scale = 1);
/// With the sockets `Start` and `End`, 20 and 80 cm along its Y.
std::string sword_asset();
/// A Blueprint of a C++ class, with the components that it adds. A character also has its mesh.
std::string actor_asset(const std::string& name, const std::string& parent,
                        const std::vector<WrittenComponent>& components);
/// A sphere of radius 10 at `arm`, and a box with sides of 20 at `hand_r`.
std::string physics_asset();

}  // namespace hitcheck::test
