#include "commands/inspect_parts.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/analysis.h"
#include "unreal/actors/actor_class.h"
#include "unreal/animation/mesh_asset.h"
#include "unreal/animation/physics_asset.h"

namespace hitcheck {
namespace {

/// To a thousandth, since a stored float has no more.
Json brief_list(Vec3 values) {
  return json_array(std::array{values.x, values.y, values.z},
                    [](double value) { return std::round(value * 1000) / 1000; });
}

Json pose_json(const BonePose& pose) {
  const Rotator turn = rotator_of(axes_of(pose.rotation));
  return Json::object({{"location", brief_list(pose.translation)},
                       {"rotation", brief_list({turn.pitch, turn.yaw, turn.roll})},
                       {"scale", brief_list(pose.scale)}});
}

/// As a scenario writes it.
Json shape_json(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape))
    return Json::object({{"type", "box"}, {"extent", brief_list(box->extent)}});
  const auto* capsule = std::get_if<Capsule>(&shape);
  if (capsule == nullptr) return Json::object({{"type", "convex"}});
  const Json sizes = brief_list({capsule->radius, capsule->half_height, 0});
  if (capsule->half_height == 0) return Json::object({{"type", "sphere"}, {"radius", sizes[0]}});
  return Json::object({{"type", "capsule"}, {"radius", sizes[0]}, {"half_height", sizes[1]}});
}

void add_listing(const std::string& key, Json items, Answer& answer) {
  answer.text += fmt::format("\n{} {}:\n", items.size(), key);
  for (const auto& [name, item] : items.items())
    answer.text += printable(fmt::format("  {}: {}", name, one_line(item))) + "\n";
  add_member(answer.json, key, std::move(items));
}

}  // namespace

Answer inspect_mesh(const Loader& loader, const FileRef& file) {
  const MeshAssetPtr mesh = load_mesh_asset(loader, file);
  std::vector<std::string> bones(mesh->bones.size());
  std::ranges::transform(mesh->bones, bones.begin(), &Bone::name);
  Answer answer{Json::object({{"version", format_version},
                              {"kind", "mesh"},
                              {"class", mesh->class_name},
                              {"skeleton", text_or_null(mesh->skeleton_path)},
                              {"physics_asset", text_or_null(mesh->physics_asset_path)},
                              {"bones", json_array(bones)}}),
                printable(fmt::format("{}: a {} with {}{}{}", file.shown(), mesh->class_name,
                                      counted(bones.size(), "bone"), bones.empty() ? "" : ": ",
                                      join(bones, ", "))) +
                    "\n"};
  Json sockets = Json::object();
  for (const MeshSocket& socket : mesh->all_sockets()) {
    Json json = Json::object({{"bone", text_or_null(socket.bone)}});
    json.update(pose_json(socket.pose));
    sockets.emplace(socket.name, std::move(json));
  }
  add_listing("sockets", std::move(sockets), answer);
  return answer;
}

Answer inspect_physics_asset(const Loader& loader, const FileRef& file) {
  const PhysicsAsset physics = read_physics_asset(loader, file);
  Answer answer{
      Json::object({{"version", format_version},
                    {"kind", "physics_asset"},
                    {"mesh", text_or_null(physics.mesh_path)},
                    {"unread", json_array(physics.unread)}}),
      printable(file.shown()) + ": a physics asset. Each place is in its bone's space.\n"};
  if (!physics.unread.empty())
    answer.text +=
        printable("Some shapes of these cannot be read: " + listed(physics.unread)) + "\n";
  add_listing(
      "bodies",
      json_array(
          physics.shapes,
          [](const BoneShape& own) {
            Json json = Json::object({{"bone", own.bone}, {"shape", shape_json(own.body.shape)}});
            json.update(pose_json({quat_of(own.body.transform.axes), own.body.transform.origin}));
            json.erase("scale");
            return json;
          }),
      answer);
  return answer;
}

void add_components(const Loader& loader, const FileRef& blueprint, Answer& answer) {
  const ActorClassPtr actor = load_actor_class(loader, blueprint);
  Json components = Json::object();
  blame_asset(blueprint, [&] {
    for (const ActorComponent& component : actor->components) {
      Json json = Json::object({{"class", component.class_name}});
      for (const auto& [key, name] : {std::pair{"parent", component.parent},
                                      {"socket", component.socket},
                                      {"mesh", component.mesh_path()}}) {
        if (!name.empty()) add_member(json, key, name);
      }
      const Json pose = pose_json(relative_pose(component.values));
      if (pose != pose_json({})) json.update(pose);
      if (const auto shape = component.collision_shape())
        add_member(json, "shape", shape_json(*shape));
      if (!component.is_known) add_member(json, "created_in_cpp", true);
      components.emplace(component.name, std::move(json));
    }
  });
  if (!components.empty()) add_listing("components", std::move(components), answer);
}

}  // namespace hitcheck
