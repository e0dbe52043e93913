#include "load/scene/level_meshes.h"

#include "assets/collision_names.h"
#include "assets/face_groups.h"
#include "core/wording.h"
#include "geometry/shells.h"
#include "physics/hull.h"

namespace hitcheck {
namespace {

/// A collision hull is a solid, whichever way it is wound.
MeshPtr facing_outward(const Mesh& hulls) {
  Mesh mesh = hulls;
  for (const Shell& shell : closed_shells(hulls)) {
    for (const std::uint32_t face : shell.faces) {
      if (shell.winding == Winding::inward) std::swap(mesh.faces[face][1], mesh.faces[face][2]);
    }
  }
  return std::make_shared<const Mesh>(std::move(mesh));
}

void apply_collision_names(std::vector<PlacedMesh>& meshes) {
  std::set<std::string> replaced;
  for (PlacedMesh& placed : meshes) {
    const std::vector<std::string> keys = keys_replaced_by(placed.name);
    replaced.insert(keys.begin(), keys.end());
    // Godot's may be the inside of a room.
    if (!keys.empty() && !collision_key(placed.name).ends_with("colonly"))
      placed.mesh = facing_outward(*placed.mesh);
    if (!names_a_hull(placed.name)) continue;
    if (auto hull = hull_of(placed.mesh->vertices))
      placed.mesh = std::make_shared<const Mesh>(std::move(*hull));
  }
  std::erase_if(meshes, [&](const PlacedMesh& placed) {
    return replaced.contains(collision_key(placed.name));
  });
}

/// A pattern that matches nothing is refused, as it is surely a slip.
std::vector<bool> matching(std::span<const PlacedMesh> meshes,
                           std::span<const Located<std::string>> patterns) {
  std::vector<bool> matched(meshes.size());
  std::vector<std::string> names(meshes.size());
  std::ranges::transform(meshes, names.begin(), &PlacedMesh::name);
  for (const auto& [pattern, source] : patterns) {
    bool used = false;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
      if (answers_to(meshes[i], pattern)) matched[i] = used = true;
    }
    if (!used)
      source.fail("no mesh of the level matches " + quote(pattern), suggest(pattern, names));
  }
  return matched;
}

}  // namespace

std::vector<PlacedMesh> chosen_meshes(std::vector<PlacedMesh> meshes, const MeshFilter& filter) {
  for (const auto& patterns : {filter.include, filter.exclude}) {
    for (const auto& [pattern, source] : patterns)
      meshes = split_by_pattern(std::move(meshes), pattern);
  }
  const std::vector<bool> included = filter.include.empty() ? std::vector<bool>(meshes.size(), true)
                                                            : matching(meshes, filter.include);
  const std::vector<bool> excluded = matching(meshes, filter.exclude);
  std::vector<PlacedMesh> chosen;
  for (std::size_t i = 0; i < meshes.size(); ++i) {
    if (included[i] && !excluded[i]) chosen.push_back(std::move(meshes[i]));
  }
  if (filter.collision) apply_collision_names(chosen);

  return chosen;
}

}  // namespace hitcheck
