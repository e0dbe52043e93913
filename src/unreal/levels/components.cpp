#include "unreal/levels/components.h"

namespace hitcheck {
namespace {

constexpr int longest_attachment = 200;

BonePose socket_of(ObjectGraph& graph, const Inherited& parent, const std::string& socket) {
  const ObjectRef mesh = socket.empty() ? ObjectRef() : graph.target(parent, "StaticMesh");
  for (const ObjectRef own : mesh ? mesh.children() : std::vector<ObjectRef>()) {
    if (own.header().class_name == "StaticMeshSocket" &&
        member_name(own.stored().values, "SocketName") == socket)
      return relative_pose(own.stored().values);
  }
  return {};
}

BonePose placed_under(const BonePose& parent, const Inherited& own) {
  const BonePose relative{member_rotation(*own.with("RelativeRotation").values, "RelativeRotation"),
                          own.vector("RelativeLocation"), own.vector("RelativeScale3D", {1, 1, 1})};
  BonePose pose = attached(parent, relative);
  if (own.flag("bAbsoluteLocation")) pose.translation = relative.translation;
  if (own.flag("bAbsoluteRotation")) pose.rotation = relative.rotation;
  if (own.flag("bAbsoluteScale")) pose.scale = relative.scale;
  return pose;
}

BonePose saved_pose(ObjectGraph& graph, ObjectRef component, int depth) {
  if (!component) return {};
  if (depth > longest_attachment) throw BadBytes("its components hang on each other in a circle");
  const Inherited own = graph.values_of(component);
  ObjectRef parent = graph.target(own, "AttachParent");
  // An archetype's parent stands for the one of that name in this actor.
  if (parent && own.with("AttachParent").object != component)
    parent = graph.child(graph.resolve(*component.package, component.header().outer),
                         parent.header().name);
  if (!parent) return placed_under({}, own);
  return placed_under(
      attached(saved_pose(graph, parent, depth + 1),
               socket_of(graph, graph.values_of(parent), own.text("AttachSocketName"))),
      own);
}

BonePose pose_by_name(ObjectGraph& graph, ObjectRef actor, const std::string& name, int depth) {
  if (const ObjectRef saved = graph.child(actor, name)) return saved_pose(graph, saved, depth);
  const ObjectClass& type = graph.class_of(actor);
  const auto node = std::ranges::find(type.nodes, name, &ScriptNode::name);
  if (node == type.nodes.end() || depth > longest_attachment) return pose_of_actor(graph, actor);
  return placed_under(pose_by_name(graph, actor, node->parent, depth + 1),
                      graph.component_defaults(type, name));
}

}  // namespace

std::vector<MapComponent> components_of(ObjectGraph& graph, ObjectRef actor) {
  const ObjectClass& type = graph.class_of(actor);
  std::vector<MapComponent> components;
  for (const ObjectRef own : actor.children()) {
    // A brush's own model is no component, and does not begin with tags in every version.
    if (own.header().class_name == "Model" || own.header().class_name == "Polys" ||
        own.header().class_name.starts_with("Texture"))
      continue;
    MapComponent component{own.header().name, own, &graph.class_of(own), graph.values_of(own)};
    const bool was_removed =
        type.unread.empty() && component.name != "DefaultSceneRoot" &&
        component.values.text("CreationMethod") == "SimpleConstructionScript" &&
        std::ranges::count(type.nodes, component.name, &ScriptNode::name) == 0;
    if (!was_removed) components.push_back(std::move(component));
  }
  for (const ScriptNode& node : type.nodes) {
    if (node.stored && !graph.child(actor, node.name))
      components.push_back({node.name, node.stored, &graph.class_of(node.stored),
                            graph.component_defaults(type, node.name), false});
  }
  return components;
}

BonePose pose_of_component(ObjectGraph& graph, ObjectRef actor, const MapComponent& component) {
  return pose_by_name(graph, actor, component.name, 0);
}

BonePose pose_of_actor(ObjectGraph& graph, ObjectRef actor) {
  ObjectRef root = graph.target(graph.values_of(actor), "RootComponent");
  if (root) root = graph.child(actor, root.header().name);
  return saved_pose(graph, root, 0);
}

BonePose attached(const BonePose& parent, const BonePose& child) {
  BonePose pose = parent * child;
  const auto least = [](Vec3 scale) { return std::min({scale.x, scale.y, scale.z}); };
  if (std::min(least(parent.scale), least(child.scale)) >= 0 || least(absolute(pose.scale)) == 0)
    return pose;
  const Axes axes = transform_of(parent).axes * transform_of(child).axes;
  pose.rotation =
      normalized(quat_of(Axes{normalized(axes.x / pose.scale.x), normalized(axes.y / pose.scale.y),
                              normalized(axes.z / pose.scale.z)}));
  return pose;
}

Transform transform_of(const BonePose& pose) {
  return {axes_of(pose.rotation).scaled(pose.scale), pose.translation};
}

}  // namespace hitcheck
