#include "assets/fbx/meshes.h"

#include <limits>

#include <fmt/core.h>

#include "core/setting.h"
#include "core/wording.h"

namespace hitcheck::fbx {
namespace {

constexpr Omission curved_surfaces{"NURBS and patches are left out",
                                   "Convert them to polygons, and export the file again."};
constexpr Omission lost_meshes{"nodes are connected to meshes that are not in the file",
                               damage_hint};
constexpr Omission deformed_meshes{
    "meshes are read without their skins, blend shapes and caches",
    "Their shapes may differ from the editor's. Apply the deformers, or exclude these meshes."};

/// Vertices that no polygon uses are left out.
Mesh read_polygons(const RecordFile& file, const Record& geometry, const Space& space) {
  // Cutting a polygon into triangles takes time as the square of its corners, at best.
  constexpr std::size_t most_corners = 50'000;
  constexpr auto unused = std::numeric_limits<std::uint32_t>::max();
  const Record* list = geometry.find("PolygonVertexIndex");
  if (list == nullptr) return {};
  const Record& vertices = file.child(geometry, "Vertices");
  const std::vector<double> xyz = file.numbers(vertices);
  if (xyz.size() % 3 != 0) file.fail(vertices, "a vertex lacks a coordinate");
  std::vector<std::uint32_t> renumbered(xyz.size() / 3, unused);
  Mesh mesh;
  std::vector<std::uint32_t> corners;
  for (const double number : file.numbers(*list)) {
    // The last corner of each polygon has its bits inverted.
    const double stored = number < 0 ? -number - 1 : number;
    if (!(stored >= 0 && stored < static_cast<double>(renumbered.size())))
      file.fail(*list, "a face uses a vertex that is not there");
    const auto index = static_cast<std::size_t>(stored);
    if (renumbered[index] == unused) {
      renumbered[index] = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(
          space.point({xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]}));
      if (!(length(mesh.vertices.back()) <= Bounds::largest))
        file.fail(vertices, "a vertex is not finite, or lies more than 10,000 km out");
    }
    corners.push_back(renumbered[index]);
    if (corners.size() > most_corners)
      file.fail(*list, fmt::format("a face has more than {} corners", most_corners));
    if (number >= 0) continue;
    if (space.mirrors()) std::ranges::reverse(corners);
    mesh.add_polygon(corners);
    corners.clear();
  }
  if (!corners.empty()) file.fail(*list, "the last face has no end");
  return mesh;
}

/// It moves a node's meshes, but not its children.
Transform geometric_transform(const Properties& model, const Space& space) {
  return {axes_of(space.rotation(quat_of_euler(model.vector("GeometricRotation"))))
              .scaled(space.scale(model.vector("GeometricScaling", {1, 1, 1}))),
          space.point(model.vector("GeometricTranslation"))};
}

Transform world_at_rest(const Skeleton& skeleton, std::size_t node) {
  Transform world;
  for (std::optional<std::size_t> above = node; above; above = skeleton[*above].parent)
    world = skeleton[*above].rest.at(0) * world;
  return world;
}

bool is_deformed(const Object& geometry) {
  return std::ranges::any_of(geometry.parts,
                             [](const Link& link) { return link.other->type == "Deformer"; });
}

class MeshReader {
 public:
  MeshReader(const Objects& objects, const Space& space, Omissions& omissions)
      : objects_(objects), space_(space), omissions_(omissions) {}

  struct Attached {
    std::vector<MeshPtr> meshes;
    Transform transform;
  };

  const Attached& attached_to(const Object& model) {
    const auto [known, is_new] = models_.try_emplace(&model);
    Attached& attached = known->second;
    if (!is_new) return attached;
    // In FBX 6, a model holds its own polygons.
    add(attached, model, model);
    for (const Link& link : model.parts) {
      if (link.other->type == "Geometry") add(attached, model, *link.other);
    }
    if (attached.meshes.empty() && model.subtype == "Mesh" && model.broken_link != nullptr)
      omissions_.add(lost_meshes, model.name);
    if (!attached.meshes.empty())
      attached.transform = geometric_transform(objects_.properties(model), space_);
    return attached;
  }

 private:
  void add(Attached& attached, const Object& model, const Object& geometry) {
    const std::string_view kind = geometry.subtype;
    if (kind == "Nurb" || kind == "Nurbs" || kind == "Patch" || kind.ends_with("NurbsSurface"))
      omissions_.add(curved_surfaces, model.name);
    MeshPtr& mesh = meshes_[&geometry];
    if (!mesh)
      mesh = std::make_shared<const Mesh>(read_polygons(objects_.file(), *geometry.record, space_));
    if (mesh->faces.empty()) return;
    if (is_deformed(geometry)) omissions_.add(deformed_meshes, model.name);
    attached.meshes.push_back(mesh);
  }

  const Objects& objects_;
  const Space& space_;
  Omissions& omissions_;
  std::map<const Object*, MeshPtr> meshes_;
  std::map<const Object*, Attached> models_;
};

}  // namespace

std::vector<PlacedMesh> read_meshes(const Objects& objects, std::span<const ModelNode> nodes,
                                    const Skeleton& skeleton, const Space& space,
                                    Omissions& omissions) {
  constexpr std::size_t most_meshes = 1'000'000;
  MeshReader reader(objects, space, omissions);
  std::vector<PlacedMesh> placed;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Object& model = *nodes[i].object;
    const MeshReader::Attached& attached = reader.attached_to(model);
    if (attached.meshes.empty()) continue;
    const Transform world = world_at_rest(skeleton, i) * attached.transform;
    for (const Vec3 column : {world.axes.x, world.axes.y, world.axes.z, world.origin}) {
      if (!(length(column) <= Bounds::largest))
        objects.file().fail(*model.record, quote(nodes[i].name) + " lies more than 10,000 km out");
    }
    for (const MeshPtr& mesh : attached.meshes) placed.push_back({nodes[i].name, mesh, world});
    if (placed.size() > most_meshes)
      objects.file().fail(*model.record,
                          fmt::format("more than {} meshes are placed", most_meshes));
  }
  return placed;
}

}  // namespace hitcheck::fbx
