// What each component of a map puts in the way of sight and of feet.
#pragma once

#include "model/map_contents.h"
#include "unreal/levels/collision_rules.h"
#include "unreal/levels/components.h"
#include "unreal/levels/static_mesh.h"

namespace hitcheck {

struct TraceOptions {
  std::string channel;
  bool is_complex = false;
  /// The triangles that a user has exported for an asset's path; null if there are none.
  std::function<MeshPtr(const std::string&)> exported;
};

struct Blocking {
  bool sight = false;
  bool feet = false;

  [[nodiscard]] bool any() const { return sight || feet; }
};

struct MapSolid {
  std::string actor;
  Body body;
  Blocking blocks;
};

/// An actor in one placing of its level.
struct PlacedActor {
  ObjectRef object;
  std::string label;
  BonePose level;
};

/// Its calls throw BadBytes and InputError.
class MapSolids {
 public:
  MapSolids(ObjectGraph& graph, TraceOptions options, MapContents& contents)
      : graph_(graph), rules_(graph), options_(std::move(options)), contents_(contents) {}

  [[nodiscard]] const CollisionRules& rules() const { return rules_; }

  void add_component(const PlacedActor& actor, const MapComponent& component);
  void add_bsp(ObjectRef model, const BonePose& level);
  /// With the landscape that lies near the rest, and how many of its tiles were left out.
  std::pair<std::vector<MapSolid>, std::size_t> finish();

 private:
  struct KnownMesh {
    std::optional<StaticMesh> asset;
    std::string cause;                 // Of its absence.
    std::optional<MeshPtr> triangles;  // Those exported, or its own once they were asked for.
  };
  struct LandscapeTile {
    std::string actor;
    Inherited values;
    Transform place;
    Blocking blocks;
  };

  [[nodiscard]] Blocking blocking(const Inherited& body, std::string_view usual_profile) const;
  void add(const std::string& actor, Body body, Blocking blocks);
  KnownMesh& mesh_of(const Inherited& component);
  void add_mesh(const PlacedActor& actor, const MapComponent& component, const BonePose& pose);
  void add_instances(const std::string& actor, const MapComponent& component, const BonePose& pose,
                     KnownMesh& mesh, Blocking blocks);

  ObjectGraph& graph_;
  CollisionRules rules_;
  TraceOptions options_;
  MapContents& contents_;
  std::map<std::string, KnownMesh> meshes_;
  std::vector<MapSolid> solids_;
  std::vector<LandscapeTile> tiles_;
  std::size_t triangles_ = 0;
};

/// Those of a volume's brush or of a box, sphere or capsule, in its space. Throws as above.
std::vector<Body> own_shapes(ObjectGraph& graph, const MapComponent& component);

}  // namespace hitcheck
