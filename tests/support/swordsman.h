// A project with the assets of animation_writer.h in its Content folder.
#pragma once

#include "support/animation_writer.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

struct Swordsman : Workspace {
  /// Its montage `AM_Attack` has a notify state `WeaponTrace` from 0.1 to 0.5 s.
  Swordsman() {
    write("Game.uproject", "{}");
    asset("SK", skeleton_asset());
    asset("Swing", sequence_asset());
    asset("AM_Attack", montage_asset({{"WeaponTrace", 0.1F, 0.5F}}));
  }

  void asset(const std::string& name, const std::string& bytes) const {
    write("Content/" + name + ".uasset", bytes);
  }

  /// What a command prints as JSON. It must succeed.
  [[nodiscard]] Json json(const std::string& command) const {
    const Process process = hitcheck(command + " --format json");
    INFO(command << "\n" << process.err);
    REQUIRE(process.status == 0);
    return Json::parse(process.out);
  }

  /// The reports of `steps`, on a coarse map at 10 fps.
  [[nodiscard]] Json steps(const std::string& more = "Content/AM_Attack.uasset") const {
    return json(
               "steps --fps 10 --steps 0 --no-images --set reach_map/cells=16 --set phases=8 --set "
               "methods=false " +
               more)
        .at("reports");
  }

  [[nodiscard]] Vec3 place(const std::string& socket, double time,
                           const std::string& more = "") const {
    const Json at = json("inspect Content/AM_Attack.uasset " + more + " --socket " + socket +
                         " --at " + std::to_string(time))
                        .at("poses")
                        .at(0)
                        .at(socket);
    return {at.at(0).get<double>(), at.at(1).get<double>(), at.at(2).get<double>()};
  }
};

/// Where the arm puts a point that is `reach` out.
inline Vec3 arm_at(double yaw, double reach) {
  const double angle = yaw * std::acos(-1.0) / 180;
  return {-reach * std::sin(angle), reach * std::cos(angle), 100};
}

}  // namespace hitcheck::test
