// All that moves with a character's mesh, as one tree in the mesh component's space: its bones and
// sockets, the components that hang on them, and the weapons that it holds.
#pragma once

#include "unreal/actors/actor_class.h"
#include "unreal/animation/mesh_asset.h"

namespace hitcheck {

struct RigNode {
  enum class Kind { bone, socket, component };
  Kind kind = Kind::bone;
  std::string owner;  ///< The component or weapon that it is part of. Empty for the character.
  std::string name;
  std::optional<std::size_t> parent;
  BonePose pose;
  ActorComponent component;  ///< For that kind.
  MeshAssetPtr mesh;         ///< Of a component. Null if it has none, or that is not at hand.

  [[nodiscard]] std::string full_name() const { return owner.empty() ? name : owner + "/" + name; }
};

/// A component that could not be put in its place.
struct LoosePart {
  std::string name;
  std::string lacking;  ///< The socket or the asset that is not there.
};

class Rig {
 public:
  /// The name of the node at the actor's centre, whose X is forward.
  static constexpr std::string_view actor_node = "Actor";

  /// The first nodes are the bones of `body`, in order. `more_sockets` come after its own.
  Rig(const MeshAsset& body, std::span<const MeshSocket> more_sockets);

  /// `mesh` is the place of the mesh in the actor. With root motion, the actor follows the root.
  void add_actor_node(const BonePose& mesh, bool root_motion);
  // These throw InputError.
  void add_character(const Loader& loader, const ActorClass& character);
  /// A mesh or an actor's Blueprint, whose node is named after its file.
  void attach(const Loader& loader, const FileRef& weapon, std::size_t parent,
              const BonePose& offset);

  std::size_t add(RigNode node);

  [[nodiscard]] const std::vector<RigNode>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<LoosePart>& loose_parts() const { return loose_; }
  /// By `Owner/Name`, or by the name alone. Of the same name, a socket comes before a bone, and the
  /// character's own before a weapon's.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// In the reference pose.
  [[nodiscard]] BonePose pose_of(std::size_t node) const;
  /// The character's bone that a node moves with. None for what hangs on the actor or its mesh.
  [[nodiscard]] std::optional<std::size_t> bone_of(std::size_t node) const;
  [[nodiscard]] Skeleton skeleton() const;

 private:
  void add_mesh(const MeshAsset& mesh, std::span<const MeshSocket> sockets,
                std::optional<std::size_t> parent, const std::string& owner);
  void add_component(const Loader& loader, const ActorClass& actor, const ActorComponent& component,
                     std::optional<std::size_t> parent, const std::string& owner, int depth);
  void add_children(const Loader& loader, const ActorClass& actor, const std::string& name,
                    std::optional<std::size_t> node, const std::string& owner, int depth);
  void add_actor(const Loader& loader, const ActorClass& actor, std::size_t parent, int depth);

  std::vector<RigNode> nodes_;
  std::vector<LoosePart> loose_;
};

/// Where a character's mesh stands in its actor. What nothing sets is as in Unreal's templates.
/// `character` may be null. Throws InputError.
BonePose mesh_offset(const ActorClass* character);

}  // namespace hitcheck
