#include "unreal/actors/rig.h"

#include "core/text.h"
#include "model/montage.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// Cameras, movement, sounds and the like carry no hit.
bool can_hit(const ActorComponent& component) {
  constexpr std::array<std::string_view, 8> classes{
      "BoxComponent",        "SphereComponent",       "CapsuleComponent",    "SceneComponent",
      "StaticMeshComponent", "SkeletalMeshComponent", "ChildActorComponent", "ArrowComponent"};
  return std::ranges::count(classes, component.class_name) > 0 || !component.socket.empty();
}

BonePose inverse_of(const BonePose& pose) {
  const auto per = [](double factor) { return factor == 0 ? 0 : 1 / factor; };
  const Vec3 scale{per(pose.scale.x), per(pose.scale.y), per(pose.scale.z)};
  return {inverse(pose.rotation), scaled(rotated(inverse(pose.rotation), -pose.translation), scale),
          scale};
}

}  // namespace

Rig::Rig(const MeshAsset& body, std::span<const MeshSocket> more_sockets) {
  std::vector<MeshSocket> sockets = body.all_sockets();
  sockets.insert(sockets.end(), more_sockets.begin(), more_sockets.end());
  add_mesh(body, sockets, std::nullopt, "");
}

std::size_t Rig::add(RigNode node) {
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

void Rig::add_mesh(const MeshAsset& mesh, std::span<const MeshSocket> sockets,
                   std::optional<std::size_t> parent, const std::string& owner) {
  const std::size_t first = nodes_.size();
  for (const Bone& bone : mesh.bones)
    add({RigNode::Kind::bone, owner, bone.name, bone.parent ? first + *bone.parent : parent,
         bone.pose});
  std::set<std::string> named;
  for (const MeshSocket& socket : sockets) {
    const auto bone = mesh.bone(socket.bone);
    if ((bone || mesh.bones.empty()) && named.insert(lower(socket.name)).second)
      add({RigNode::Kind::socket, owner, socket.name, bone ? first + *bone : parent, socket.pose});
  }
}

void Rig::add_actor_node(const BonePose& mesh, bool root_motion) {
  RigNode actor{RigNode::Kind::component, "", std::string(actor_node), {}, inverse_of(mesh)};
  if (root_motion) {
    actor.parent = 0;
    actor.pose = inverse_of(nodes_.front().pose) * actor.pose;
  }
  add(std::move(actor));
}

void Rig::add_component(const Loader& loader, const ActorClass& actor,
                        const ActorComponent& component, std::optional<std::size_t> parent,
                        const std::string& owner, int depth) {
  constexpr int deepest = 16;
  constexpr std::size_t most_nodes = 100'000;
  if (depth > deepest || nodes_.size() > most_nodes)
    throw damaged_asset(actor.file(), "its components or child actors form a circle");
  RigNode node{RigNode::Kind::component, owner, component.name, parent, {}, component};
  std::string path;
  blame_asset(actor.file(), [&] {
    node.pose = relative_pose(component.values);
    path = component.mesh_path();
    if (path.empty()) path = member_name(component.values, "ChildActorClass");
    std::ignore = component.collision_shape();
  });
  // A root takes its place from what it is attached to.
  if (component.name == actor.root) node.pose = {.scale = node.pose.scale};
  const auto file = path.empty() ? std::nullopt : asset_named(loader, actor.file(), path);
  if (file && is_mesh_class(class_of_asset(loader, *file)))
    node.mesh = load_mesh_asset(loader, *file);
  if (!file && !path.empty()) loose_.push_back({component.name, std::string(package_of(path))});
  const MeshAssetPtr mesh = node.mesh;
  const std::size_t index = add(std::move(node));
  if (mesh) {
    add_mesh(*mesh, mesh->all_sockets(), index, nodes_[index].full_name());
  } else if (file && parent_class(loader, *file)) {
    add_actor(loader, *load_actor_class(loader, *file), index, depth + 1);
  }
  add_children(loader, actor, component.name, index, owner, depth + 1);
}

/// `node` is none for the character's mesh, whose sockets are the rig's own.
void Rig::add_children(const Loader& loader, const ActorClass& actor, const std::string& name,
                       std::optional<std::size_t> node, const std::string& owner, int depth) {
  for (const ActorComponent& child : actor.components) {
    const bool hangs_here = child.parent == name || (child.parent.empty() && name == actor.root);
    if (!hangs_here || child.name == name || !can_hit(child) ||
        (owner.empty() && &child == actor.body()))
      continue;
    const auto socket = child.socket.empty()
                            ? node
                            : find((node ? nodes_[*node].full_name() + "/" : "") + child.socket);
    if (!socket && !child.socket.empty()) loose_.push_back({child.name, child.socket});
    // The engine puts what names a socket that is not there at its parent's origin.
    add_component(loader, actor, child, socket ? socket : node, owner, depth);
    // A hit shape is also at each socket to which code may move it, as `Name@Socket`.
    for (const std::string& other : child.other_sockets) {
      ActorComponent moved = child;
      moved.name += "@" + other;
      if (const auto there = find(other); there && child.collision_shape())
        add_component(loader, actor, moved, there, owner, depth);
    }
  }
}

void Rig::add_actor(const Loader& loader, const ActorClass& actor, std::size_t parent, int depth) {
  const std::string owner = nodes_[parent].full_name();
  if (const ActorComponent* root = actor.find(actor.root)) {
    add_component(loader, actor, *root, parent, owner, depth);
  } else {
    add_children(loader, actor, "", parent, owner, depth);
  }
}

void Rig::add_character(const Loader& loader, const ActorClass& character) {
  if (const ActorComponent* body = character.body())
    add_children(loader, character, body->name, std::nullopt, "", 0);
  add_children(loader, character, character.root, find(actor_node), "", 0);
}

void Rig::attach(const Loader& loader, const FileRef& weapon, std::size_t parent,
                 const BonePose& offset) {
  const std::size_t node = add({RigNode::Kind::component, "", weapon.stem(), parent, offset});
  if (parent_class(loader, weapon))
    return add_actor(loader, *load_actor_class(loader, weapon), node, 0);
  const MeshAssetPtr mesh = nodes_[node].mesh = load_mesh_asset(loader, weapon);
  add_mesh(*mesh, mesh->all_sockets(), node, weapon.stem());
}

std::optional<std::size_t> Rig::find(std::string_view name) const {
  std::optional<std::size_t> best;
  const auto rank = [&](std::size_t node) {
    return std::pair(equal_ignoring_case(nodes_[node].full_name(), name),
                     nodes_[node].kind == RigNode::Kind::socket);
  };
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    if (names_node(name, nodes_[node].full_name()) && (!best || rank(node) > rank(*best)))
      best = node;
  }
  return best;
}

BonePose Rig::pose_of(std::size_t node) const {
  const RigNode& own = nodes_[node];
  return own.parent ? pose_of(*own.parent) * own.pose : own.pose;
}

std::optional<std::size_t> Rig::bone_of(std::size_t node) const {
  const RigNode& own = nodes_[node];
  if (own.kind == RigNode::Kind::bone && own.owner.empty()) return node;
  return own.parent && own.full_name() != actor_node ? bone_of(*own.parent) : std::nullopt;
}

Skeleton Rig::skeleton() const {
  Skeleton skeleton;
  std::map<std::string, std::size_t> bones;
  for (const RigNode& node : nodes_) {
    const std::string key = lower(node.full_name());
    if (node.kind == RigNode::Kind::bone) bones.emplace(key, skeleton.size());
    // A socket hides a bone of its name.
    if (node.kind == RigNode::Kind::socket && bones.contains(key))
      skeleton[bones[key]].name.clear();
    skeleton.push_back({node.full_name(), node.parent, node.pose.held()});
  }
  return skeleton;
}

BonePose mesh_offset(const ActorClass* character) {
  BonePose pose{quat_of(MeshOffset().rotation), {0, 0, -default_half_height}};
  const ActorComponent* body = character == nullptr ? nullptr : character->body();
  if (body == nullptr) return pose;
  blame_asset(character->file(), [&] {
    const BonePose own = relative_pose(body->values);
    pose.scale = own.scale;
    if (body->values.find("RelativeRotation") != nullptr) pose.rotation = own.rotation;
    if (body->values.find("RelativeLocation") != nullptr) pose.translation = own.translation;
  });
  return pose;
}

}  // namespace hitcheck
