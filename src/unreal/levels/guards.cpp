#include "unreal/levels/guards.h"

#include "core/glob.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_waypoints = 200;

void read_sight_config(const Inherited& config, Guard& guard) {
  guard.range = config.number("SightRadius", 3000);
  guard.half_angle = config.number("PeripheralVisionAngleDegrees", 90);
}

bool read_sense(ObjectGraph& graph, const std::string& class_name, const Inherited& values,
                Guard& guard) {
  if (class_name == "PawnSensingComponent" && values.flag("bSeePawns", true)) {
    guard.range = values.number("SightRadius", 5000);
    guard.half_angle = values.number("PeripheralVisionAngle", 90);
    return true;
  }
  for (const ObjectRef sense : graph.targets(values, "SensesConfig")) {
    if (!graph.class_of(sense).is("AISenseConfig_Sight")) continue;
    read_sight_config(graph.values_of(sense), guard);
    return true;
  }
  return false;
}

/// From what a project's C++ creates in a controller or a pawn.
bool read_coded_sense(ObjectGraph& graph, const ObjectClass& type, Guard& guard) {
  for (const CodeClass* code : type.code) {
    for (const CodeComponent& made : code->components) {
      if (!made.class_name.ends_with("AISenseConfig_Sight")) continue;
      read_sight_config(graph.component_defaults(type, made.name), guard);
      return true;
    }
  }
  return false;
}

bool read_sight(ObjectGraph& graph, ObjectRef pawn, Guard& guard) {
  for (const MapComponent& own : components_of(graph, pawn)) {
    if (read_sense(graph, std::string(own.type->base()), own.values, guard)) return true;
  }
  const auto [holder, object] = graph.values_of(pawn).with("AIControllerClass");
  const auto* named = holder->find_as<ObjectReference>("AIControllerClass");
  if (named == nullptr || !object || named->index == 0) return false;
  const ObjectClass& controller = graph.class_at(*object.package, named->index);
  std::vector<std::pair<std::string, ObjectRef>> parts;
  parts.reserve(controller.nodes.size());
  for (const ScriptNode& node : controller.nodes) parts.emplace_back(node.name, node.stored);
  for (const Inherited::Layer& layer : graph.defaults_of(controller).layers) {
    for (const ObjectRef own : layer.object ? layer.object.children() : std::vector<ObjectRef>())
      parts.emplace_back(own.header().name, own);
  }
  return std::ranges::any_of(parts,
                             [&](const auto& part) {
                               return part.second &&
                                      read_sense(graph, part.second.header().class_name,
                                                 graph.component_defaults(controller, part.first),
                                                 guard);
                             }) ||
         read_coded_sense(graph, controller, guard);
}

bool is_placed_actor(ObjectGraph& graph, ObjectRef object) {
  const ObjectRef outer = graph.resolve(*object.package, object.header().outer);
  return outer && outer.header().class_name == "Level";
}

/// The actors that each of its own properties refers to.
std::vector<std::pair<std::string, std::vector<ObjectRef>>> actors_named_by(ObjectGraph& graph,
                                                                            ObjectRef object) {
  std::vector<std::pair<std::string, std::vector<ObjectRef>>> all;
  const Inherited values = own_values(object);
  for (const auto& [name, value] : object.stored().values.members) {
    const bool is_list = value.items() != nullptr && !value.items()->empty();
    const auto* first = (is_list ? value.items()->front() : value).as<ObjectReference>();
    if (first == nullptr || name == "Owner" || name == "Instigator" ||
        (first->index < 0 && first->path.find(':') == std::string::npos))
      continue;
    std::vector<ObjectRef> actors = graph.targets(values, name);
    std::erase_if(
        actors, [&](ObjectRef own) { return !is_placed_actor(graph, own) || is_pawn(graph, own); });
    if (!actors.empty()) all.emplace_back(name, std::move(actors));
  }
  return all;
}

/// On a cubic Hermite curve, unless the piece is straight.
Vec3 spline_point(const StructValue& from, const StructValue& to, double share) {
  const Vec3 start = member_vector(from, "OutVal");
  const Vec3 end = member_vector(to, "OutVal");
  if (!member_name(from, "InterpMode").starts_with("CIM_Curve")) return mix(start, end, share);
  const double rest = 1 - share;
  return mix(start, end, share * share * (3 - 2 * share)) +
         (member_vector(from, "LeaveTangent") * rest - member_vector(to, "ArriveTangent") * share) *
             (share * rest);
}

std::vector<Vec3> spline_points(ObjectGraph& graph, ObjectRef actor) {
  std::vector<Vec3> points;
  for (const MapComponent& own : components_of(graph, actor)) {
    if (!own.type->is("SplineComponent") || !points.empty()) continue;
    const Transform place = transform_of(pose_of_component(graph, actor, own));
    const Inherited curve = own.values.member("SplineCurves").member("Position");
    const std::vector<const StructValue*> keys =
        member_structs(*curve.with("Points").values, "Points");
    const std::size_t pieces =
        keys.size() - (keys.empty() || own.values.flag("bClosedLoop") ? 0 : 1);
    for (std::size_t i = 0; i < pieces; ++i) {
      for (const double share : {0.0, 0.25, 0.5, 0.75})
        points.push_back(place * spline_point(*keys[i], *keys[(i + 1) % keys.size()], share));
    }
    if (pieces < keys.size()) points.push_back(place * member_vector(*keys.back(), "OutVal"));
  }
  return points;
}

/// A lone actor may be a spline, hold a list of waypoints, or be the first of a chain.
std::vector<Vec3> points_along(ObjectGraph& graph, std::vector<ObjectRef> actors) {
  if (std::vector<Vec3> points = spline_points(graph, actors[0]);
      actors.size() == 1 && !points.empty())
    return points;
  for (bool follows = actors.size() == 1; follows && actors.size() < most_waypoints;) {
    const auto named = actors_named_by(graph, actors.back());
    const auto next = std::ranges::find_if(named, [&](const auto& own) {
      return own.second.size() > 1 ||
             (std::ranges::count(actors, own.second[0]) == 0 &&
              &graph.class_of(own.second[0]) == &graph.class_of(actors[0]));
    });
    follows = next != named.end() && next->second.size() == 1;
    if (follows) actors.push_back(next->second[0]);
    if (!follows && next != named.end() && actors.size() == 1) actors = next->second;
  }
  std::vector<Vec3> points(actors.size());
  std::ranges::transform(actors, points.begin(),
                         [&](ObjectRef own) { return pose_of_actor(graph, own).translation; });
  return points;
}

bool suggests_patrol(std::string_view name) {
  return std::ranges::any_of(std::array{"*patrol*", "*point*", "*path*", "*route*", "*spline*"},
                             [&](const char* pattern) { return matches_glob(pattern, name); });
}

void read_patrol(ObjectGraph& graph, ObjectRef pawn, Guard& guard) {
  auto named = actors_named_by(graph, pawn);
  for (const ObjectRef component : pawn.children())
    std::ranges::move(actors_named_by(graph, component), std::back_inserter(named));
  // Such as FirstPatrolPoint and SecondPatrolPoint.
  std::vector<ObjectRef> singles;
  std::string single_names;
  for (const auto& [name, actors] : named) {
    const bool is_likely = suggests_patrol(name) || suggests_patrol(graph.class_of(actors[0]).name);
    if (actors.size() == 1 && is_likely) {
      singles.push_back(actors[0]);
      single_names += (single_names.empty() ? "" : ", ") + name;
    } else if (actors.size() > std::max<std::size_t>(guard.patrol.size(), 1)) {
      guard.patrol = points_along(graph, actors);
      guard.patrol_property = name;
    }
  }
  if (!guard.patrol.empty() || singles.empty()) return;
  guard.patrol = points_along(graph, singles);
  guard.patrol_property = single_names;
}

}  // namespace

bool is_pawn(ObjectGraph& graph, ObjectRef actor) {
  const ObjectClass& type = graph.class_of(actor);
  return type.is("Character") || type.is("Pawn") || type.is("DefaultPawn") ||
         graph.child(actor, "CharMoveComp") || graph.values_of(actor).has("AIControllerClass");
}

std::optional<Guard> guard_of(ObjectGraph& graph, ObjectRef pawn, const BonePose& level) {
  Guard guard;
  if (!read_sight(graph, pawn, guard) || guard.range <= 0 || guard.half_angle <= 0)
    return std::nullopt;
  const BonePose pose = attached(level, pose_of_actor(graph, pawn));
  guard.eye = pose.translation + Vec3{0, 0, graph.values_of(pawn).number("BaseEyeHeight", 64)};
  guard.yaw = rotator_of(axes_of(pose.rotation)).yaw;
  const ObjectRef mover = graph.child(pawn, "CharMoveComp");
  const Inherited movement = mover ? graph.values_of(mover) : Inherited();
  guard.speed = movement.number("MaxWalkSpeed", 600);
  guard.turn_rate = movement.member("RotationRate").number("Yaw", 360);
  read_patrol(graph, pawn, guard);
  for (Vec3& point : guard.patrol) point = transform_of(level) * point;
  return guard;
}

}  // namespace hitcheck
