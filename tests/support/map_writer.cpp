#include "support/map_writer.h"

namespace hitcheck::test {

static constexpr int world_export = 1;
static constexpr int level_export = 2;

static std::string stored_floats(Vec3 value) {
  return bytes_of(static_cast<float>(value.x), static_cast<float>(value.y),
                  static_cast<float>(value.z));
}

MapWriter::MapWriter() : AssetWriter(false) {
  add("World", "Map", 0, "");
  add("Level", "PersistentLevel", world_export, "");
}

std::string MapWriter::vector(const std::string& field, Vec3 value, const std::string& type) {
  return tag(field, {"Struct", {{type}}}, stored_floats(value));
}

std::string MapWriter::number(const std::string& field, double value) {
  return tag(field, {"Float"}, bytes_of(static_cast<float>(value)));
}

std::string MapWriter::reference(const std::string& field, int index) {
  return tag(field, {"Object"}, bytes_of(index));
}

std::string MapWriter::references(const std::string& field, const std::vector<int>& indices) {
  std::string items = bytes_of(static_cast<int>(indices.size()));
  for (const int index : indices) items += bytes_of(index);
  return tag(field, {"Array", {{"Object"}}}, items);
}

std::string MapWriter::profile(const std::string& profile_name) {
  return tag("BodyInstance", {"Struct", {{"BodyInstance"}}},
             tag("CollisionProfileName", {"Name"}, name(profile_name)) + end());
}

int MapWriter::add(const std::string& type, const std::string& object, int outer,
                   const std::string& tags, const std::string& data) {
  pending_.push_back(
      {type.starts_with('/') ? type : "/Script/Engine." + type, object, outer, tags, data});
  return static_cast<int>(pending_.size());
}

int MapWriter::actor(const std::string& type, const std::string& label,
                     const std::string& component, const std::string& component_tags,
                     const std::string& tags, const std::string& component_data) {
  const int index = static_cast<int>(pending_.size()) + 1;
  add(type, "Actor", level_export,
      tag("ActorLabel", {"Str"}, stored_string(label)) + reference("RootComponent", index + 1) +
          tags);
  add(component, "Root", index, component_tags, component_data);
  return actors_.emplace_back(index);
}

int MapWriter::block(const std::string& label, Vec3 low, Vec3 high, const std::string& tags,
                     const std::string& mesh) {
  return actor("StaticMeshActor", label, "StaticMeshComponent",
               tag("StaticMesh", {"Object"}, import("StaticMesh", mesh)) +
                   vector("RelativeLocation", (low + high) / 2) +
                   vector("RelativeScale3D", (high - low) / 100) + tags);
}

void MapWriter::instances(const std::vector<Vec3>& places) {
  std::string data = bytes_of(0, 64, static_cast<int>(places.size()));
  for (const Vec3 place : places) {
    for (const Vec3 row : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, place})
      data += stored_floats(row) + bytes_of(0);
  }
  actor("Actor", "Instances", "InstancedStaticMeshComponent",
        tag("StaticMesh", {"Object"}, import("StaticMesh", engine_cube)), "", data);
}

void MapWriter::guard(const std::string& label, Vec3 place, const std::vector<Vec3>& waypoints) {
  std::vector<int> points;
  points.reserve(waypoints.size());
  for (const Vec3 point : waypoints)
    points.push_back(actor("TargetPoint", "Point" + std::to_string(points.size() + 1),
                           "SceneComponent", vector("RelativeLocation", point)));
  const int pawn = actor("Character", label, "CapsuleComponent", vector("RelativeLocation", place),
                         references("Stops", points));
  add("/Script/AIModule.PawnSensingComponent", "Eyes", pawn,
      number("SightRadius", 600) + number("PeripheralVisionAngle", 45));
}

void MapWriter::navmesh(const std::array<Vec3, 3>& triangle) {
  std::string data = bytes_of(13, 999, 1) + std::string(28, '\0') +
                     bytes_of(std::int64_t{1}, 999, 3, 1, 0, 1) + std::string(24 + 116, '\0');
  for (const Vec3 corner : triangle) data += stored_floats({-corner.x, corner.z, -corner.y});
  data += bytes_of(0, 0x10000, 2) + std::string(18, '\0') + '\3' + std::string(1 + 12 + 4, '\0');
  actors_.push_back(add("/Script/NavigationSystem.RecastNavMesh", "Nav", level_export, "", data));
}

void MapWriter::sublevel(const std::string& path, Vec3 shift) {
  add("LevelStreamingDynamic", "Streaming", world_export,
      tag("WorldAsset", {"SoftObject"}, name(path) + bytes_of(0)) +
          tag("LevelTransform", {"Struct", {{"Transform"}}}, vector("Translation", shift) + end()));
}

std::string MapWriter::map() {
  std::string& list = pending_.at(level_export - 1).data =
      bytes_of(0, static_cast<int>(actors_.size()));
  for (const int index : actors_) list += bytes_of(index);
  for (const Pending& own : pending_)
    add_export(import("Class", own.type), own.object, own.tags, own.data, bytes_of(0),
               bytes_of(own.outer));
  return package();
}

std::string static_mesh_asset(const std::string& object) {
  MapWriter out;
  const std::string raw = bytes_of(0, 0, 0, 0, 3) + stored_floats({0, -50, -50}) +
                          stored_floats({0, 50, -50}) + stored_floats({0, 50, 50}) +
                          bytes_of(3, 0, 1, 2);
  const auto size = static_cast<int>(raw.size());
  out.add("StaticMesh", object, 0, out.structs("SourceModels", "StaticMeshSourceModel", {""}),
          std::string(6, '\0') + bytes_of(4) + std::string(4 + 8 + 16 + 4, '\0') +
              bytes_of(0, size, size, std::int64_t{0}) + raw);
  out.add(
      "BodySetup", "Setup", 3,
      out.tag("AggGeom", {"Struct", {{"KAggregateGeom"}}},
              out.structs("BoxElems", "KBoxElem",
                          {out.number("X", 100) + out.number("Y", 100) + out.number("Z", 100)}) +
                  out.end()));
  return out.map();
}

std::string sample_map(const std::string& words) {
  const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
  MapWriter out;
  if (!has("empty")) out.block("Floor", {0, 0, -20}, {1000, 400, 0});
  if (has("wall")) out.block("Wall", {480, 0, 0}, {500, 400, 400});
  if (has("missing")) out.block("Rock", {100, 100, 0}, {200, 200, 100}, "", "Rock");
  if (has("guard")) out.guard("Guard", {105, 205, 88}, {{305, 205, 0}, {905, 205, 0}});
  if (has("pawn")) out.actor("Character", "Cook", "CapsuleComponent", "");
  if (has("navmesh")) out.navmesh({{{100, 100, 210}, {300, 100, 210}, {100, 300, 210}}});
  if (has("streamed")) out.sublevel("/Game/Cellar.Cellar");
  return out.map();
}

}  // namespace hitcheck::test
