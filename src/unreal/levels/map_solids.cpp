#include "unreal/levels/map_solids.h"

#include "geometry/convex.h"
#include "unreal/actors/actor_class.h"
#include "unreal/levels/map_tails.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_map_triangles = 20'000'000;
constexpr double landscape_margin = 10'000;

std::size_t triangles_in(const Body& body) {
  if (const auto* surface = std::get_if<Surface>(&body.shape)) return surface->mesh->faces.size();
  const auto* hulls = std::get_if<Hulls>(&body.shape);
  return hulls == nullptr ? 12 : hulls->pieces.front()->faces.size();
}

std::string_view usual_shape_profile(const ObjectClass& actor) {
  if (actor.is("BlockingVolume")) return "InvisibleWall";
  return actor.base().starts_with("Trigger") ? "Trigger" : "OverlapAll";
}

bool is_sky_or_editor_mesh(std::string_view path) {
  return path.starts_with("/Engine/EngineSky/") || path.starts_with("/Engine/MapTemplates/Sky/") ||
         path.starts_with("/Engine/Editor");
}

/// Whether a project's own C++ creates the component, and no asset says what its mesh is.
bool may_be_set_in_code(const ObjectClass& owner, const MapComponent& component) {
  return !owner.is_engines && !owner.native.empty() && component.is_saved &&
         !component.values.has("CreationMethod") && !component.values.has("StaticMesh");
}

/// Of each of its instances, or else its own. What is scaled to nothing has no collision.
std::vector<BonePose> poses_of(const MapComponent& component, const BonePose& pose) {
  std::vector<BonePose> poses{pose};
  if (component.type->base().ends_with("InstancedStaticMeshComponent")) {
    poses = read_instances(component.values);
    for (BonePose& own : poses) own = attached(pose, own);
  }
  std::erase_if(poses,
                [](const BonePose& own) { return own.scale.x * own.scale.y * own.scale.z == 0; });
  return poses;
}

bool is_undecoded_shape(std::string_view type) {
  return type == "DynamicMeshComponent" || type == "ProceduralMeshComponent" ||
         type == "GeometryCollectionComponent" || type == "DestructibleComponent";
}

}  // namespace

std::vector<Body> own_shapes(ObjectGraph& graph, const MapComponent& component) {
  if (const ObjectRef setup = graph.target(component.values, "BrushBodySetup"))
    return collision_shapes_of(member_struct(setup.stored().values, "AggGeom")).bodies;
  ActorComponent sized{component.name, std::string(component.type->base())};
  for (const char* size : {"BoxExtent", "SphereRadius", "CapsuleRadius", "CapsuleHalfHeight"}) {
    if (const PropertyValue* value = component.values.with(size).values->find(size))
      sized.values.add(size, *value);
  }
  const std::optional<Shape> shape = sized.collision_shape();
  return shape ? std::vector{Body{*shape}} : std::vector<Body>();
}

Blocking MapSolids::blocking(const Inherited& body, std::string_view usual_profile) const {
  return {rules_.blocks(body, usual_profile, options_.channel),
          rules_.blocks(body, usual_profile, "Pawn")};
}

void MapSolids::add(const std::string& actor, Body body, Blocking blocks) {
  if (!blocks.any() || body.transform.axes.determinant() == 0) return;
  triangles_ += triangles_in(body);
  if (triangles_ > most_map_triangles)
    throw std::length_error("the map places over 20 million triangles");
  solids_.push_back({actor, std::move(body), blocks});
}

MapSolids::KnownMesh& MapSolids::mesh_of(const Inherited& component) {
  const std::string path = component.text("StaticMesh");
  const auto [entry, is_new] = meshes_.try_emplace(path);
  KnownMesh& mesh = entry->second;
  if (!is_new) return mesh;
  mesh = {engine_mesh(path), why_missing(path)};
  const std::string fault = why_unreadable([&] {
    if (const ObjectRef object = graph_.target(component, "StaticMesh"))
      mesh.asset = read_static_mesh(graph_, object);
  });
  if (!fault.empty()) mesh.cause = fault;
  if (const MeshPtr exported = options_.exported(path)) mesh.triangles = exported;
  if (mesh.triangles && !mesh.asset) mesh.asset = {.trace_flag = "CTF_UseComplexAsSimple"};
  return mesh;
}

void MapSolids::add_instances(const std::string& actor, const MapComponent& component,
                              const BonePose& pose, KnownMesh& mesh, Blocking blocks) {
  if (!mesh.asset) return;
  const StaticMesh& asset = *mesh.asset;
  const std::string& flag = asset.trace_flag.empty() ? rules_.usual_trace_flag() : asset.trace_flag;
  const bool is_always_complex = flag == "CTF_UseComplexAsSimple";
  const bool is_complex =
      is_always_complex || (options_.is_complex && flag != "CTF_UseSimpleAsComplex");
  Blocking by_triangles{blocks.sight && is_complex, blocks.feet && is_always_complex};
  if (by_triangles.any() && asset.object && !mesh.triangles) mesh.triangles = triangles_of(asset);
  const MeshPtr triangles = mesh.triangles.value_or(nullptr);
  if (by_triangles.any() && asset.object && !triangles)
    contents_.unread.push_back({actor, component.values.text("StaticMesh"),
                                "collides by its triangles, which UE5 packs with Oodle",
                                pose.translation, !asset.shapes.bodies.empty()});
  if (!triangles) by_triangles = {};
  const Blocking by_shapes{blocks.sight != by_triangles.sight, blocks.feet != by_triangles.feet};
  const std::size_t before = solids_.size();
  for (const BonePose& own : poses_of(component, pose)) {
    add(actor, {Surface{triangles}, transform_of(own)}, by_triangles);
    for (const Body& shape : asset.shapes.bodies) add(actor, scaled_shape(shape, own), by_shapes);
  }
  if (blocks.sight && solids_.size() > before) ++contents_.colliding_components;
}

void MapSolids::add_mesh(const PlacedActor& actor, const MapComponent& component,
                         const BonePose& pose) {
  const Inherited& values = component.values;
  const ObjectClass& owner = graph_.class_of(actor.object);
  const std::string path = values.text("StaticMesh");
  if (is_sky_or_editor_mesh(path)) return;
  const bool is_spline = component.type->is("SplineMeshComponent");
  Blocking blocks = blocking(values.member("BodyInstance"), is_spline ? "NoCollision" : "BlockAll");
  const auto leave = [&](std::string what, std::string cause) {
    if (blocks.any())
      contents_.unread.push_back(
          {actor.label, std::move(what), std::move(cause), pose.translation});
  };
  if (path.empty()) {
    if (may_be_set_in_code(owner, component))
      leave(owner.native[0] + "." + component.name,
            "has no mesh in any asset, but C++ may give it one");
    return;
  }
  if (is_spline) return leave(path, "is bent along a spline");
  KnownMesh& mesh = mesh_of(values);
  const bool usually_uses_default = owner.is("StaticMeshActor") &&
                                    component.name == "StaticMeshComponent0" &&
                                    actor.object.versions().has(custom::default_collision_flag);
  if (values.flag("bUseDefaultCollision", usually_uses_default))
    blocks = blocking(mesh.asset ? mesh.asset->default_body : Inherited(), "BlockAll");
  if (!mesh.asset || !blocks.any()) return leave(path, mesh.cause);
  if (mesh.asset->shapes.has_unread) leave(path, "has tapered capsules or level sets");
  add_instances(actor.label, component, pose, mesh, blocks);
}

void MapSolids::add_component(const PlacedActor& actor, const MapComponent& component) {
  const std::string_view type = component.type->base();
  const Inherited& values = component.values;
  if (values.flag("bIsEditorOnly")) return;
  const auto pose = [&] {
    return attached(actor.level, pose_of_component(graph_, actor.object, component));
  };
  if (type.ends_with("StaticMeshComponent") || values.has("StaticMesh"))
    return add_mesh(actor, component, pose());
  if (type == "LandscapeHeightfieldCollisionComponent") {
    tiles_.push_back({actor.label, values, transform_of(pose()),
                      blocking(graph_.values_of(actor.object).member("BodyInstance"), "BlockAll")});
    return;
  }
  const bool is_undecoded = is_undecoded_shape(type) || type == "SkeletalMeshComponent";
  const std::vector<Body> shapes = own_shapes(graph_, component);
  if (shapes.empty() && !is_undecoded) return;
  const Blocking blocks = blocking(
      values.member("BodyInstance"),
      is_undecoded_shape(type)
          ? "BlockAll"
          : (is_undecoded ? "NoCollision" : usual_shape_profile(graph_.class_of(actor.object))));
  if (!blocks.any()) return;
  if (is_undecoded)
    contents_.unread.push_back(
        {actor.label, std::string(type), "has a shape that is not decoded", pose().translation});
  for (const Body& shape : shapes) add(actor.label, scaled_shape(shape, pose()), blocks);
  if (blocks.sight && !is_undecoded) ++contents_.colliding_components;
}

void MapSolids::add_bsp(ObjectRef model, const BonePose& level) {
  const auto mesh = std::make_shared<const Mesh>(read_bsp(model));
  if (mesh->faces.empty()) return;
  const Blocking blocks = blocking({}, "BlockAll");
  add("BSP", {Surface{mesh}, transform_of(level)}, blocks);
  if (blocks.sight) ++contents_.colliding_components;
}

std::pair<std::vector<MapSolid>, std::size_t> MapSolids::finish() {
  Rect built;
  for (const MapSolid& solid : solids_) built.add(solid.body.transform.origin.xy());
  for (const MapActor& actor : contents_.actors) {
    if (actor.is_player_start) built.add(actor.place.origin.xy());
  }
  for (const Guard& guard : contents_.guards) built.add(guard.eye.xy());
  std::size_t left_out = 0;
  for (const LandscapeTile& tile : tiles_) {
    const double side =
        tile.values.number("CollisionSizeQuads", 0) * tile.values.number("CollisionScale", 1);
    const Rect area = bounds_of(Body{Box{{side / 2, side / 2, 1}},
                                     tile.place * Transform{{}, {side / 2, side / 2, 0}}})
                          .footprint();
    if (!built.empty() && !built.grown(landscape_margin).overlaps(area)) {
      ++left_out;
      continue;
    }
    const std::string fault = why_unreadable([&] {
      add(tile.actor,
          {Surface{std::make_shared<const Mesh>(read_heightfield(tile.values))}, tile.place},
          tile.blocks);
      if (tile.blocks.sight) ++contents_.colliding_components;
    });
    if (!fault.empty())
      contents_.unread.push_back({tile.actor, "a tile of landscape", fault, tile.place.origin});
  }
  return {std::move(solids_), left_out};
}

}  // namespace hitcheck
