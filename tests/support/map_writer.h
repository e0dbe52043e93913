// Writes small maps, and the assets that they use, as UE 4.27 would with no custom versions.
#pragma once

#include <array>

#include "geometry/vector.h"
#include "support/asset_writer.h"

namespace hitcheck::test {

inline constexpr const char* engine_cube = "/Engine/BasicShapes/Cube.Cube";

class MapWriter : public AssetWriter {
 public:
  MapWriter();

  // Tags.
  std::string vector(const std::string& field, Vec3 value, const std::string& type = "Vector");
  std::string number(const std::string& field, double value);
  std::string reference(const std::string& field, int index);
  std::string references(const std::string& field, const std::vector<int>& indices);
  std::string profile(const std::string& profile_name);

  /// Each returns its export's index. A class without a slash is one of the engine's.
  int add(const std::string& type, const std::string& object, int outer, const std::string& tags,
          const std::string& data = "");
  /// Its root component is the next export.
  int actor(const std::string& type, const std::string& label, const std::string& component,
            const std::string& component_tags, const std::string& tags = "",
            const std::string& component_data = "");
  /// A mesh that is scaled from 100 cm to fill the box.
  int block(const std::string& label, Vec3 low, Vec3 high, const std::string& tags = "",
            const std::string& mesh = engine_cube);
  /// Cubes of 100 cm.
  void instances(const std::vector<Vec3>& places);
  /// It looks along +X, 45° to each side and 600 cm far, and walks at 600 cm/s.
  void guard(const std::string& label, Vec3 place, const std::vector<Vec3>& waypoints);
  void navmesh(const std::array<Vec3, 3>& triangle);
  void sublevel(const std::string& path, Vec3 shift = {});

  std::string map();

 private:
  struct Pending {
    std::string type;
    std::string object;
    int outer = 0;
    std::string tags;
    std::string data;
  };
  std::vector<Pending> pending_;
  std::vector<int> actors_;
};

/// Its simple collision is a cube of 100 cm. Its one triangle is the lower half of the cube's
/// section at X = 0, on the side of +Y.
std::string static_mesh_asset(const std::string& object);

/// A floor from (0, 0) to (1000, 400), and what the words add: `wall`, `missing`, `guard`, `pawn`,
/// `navmesh` or `streamed`. With `empty` there is no floor.
std::string sample_map(const std::string& words);

}  // namespace hitcheck::test
