#include "load/scene/level_meshes.h"

#include "core/glob.h"
#include "core/text.h"
#include "core/wording.h"
#include "physics/hull.h"

namespace hitcheck {
namespace {

/// Without the `.001` that Blender adds to a copy, in lower case.
std::string plain_name(std::string_view name) {
  const std::size_t dot = name.find_last_not_of("0123456789");
  return lower(dot != std::string_view::npos && dot + 1 < name.size() && name[dot] == '.'
                   ? name.substr(0, dot)
                   : name);
}

/// Unreal's UCX_Wall_01 stands for Wall. In Godot, Wall-colonly does, while Wall-col is its own.
void apply_collision_names(std::vector<PlacedMesh>& meshes) {
  std::set<std::string> replaced;
  for (PlacedMesh& placed : meshes) {
    const std::string name = plain_name(placed.name);
    if (name.starts_with("ucx_") || name.starts_with("ubx_") || name.starts_with("usp_") ||
        name.starts_with("ucp_")) {
      replaced.insert(name.substr(4));
      const std::size_t number = name.find_last_not_of("0123456789");
      if (number > 4 && name[number] == '_') replaced.insert(name.substr(4, number - 4));
    }
    if (name.ends_with("-colonly") || name.ends_with("-convcolonly"))
      replaced.insert(name.substr(0, name.rfind('-')));
    // A UCX mesh is already convex, or several convex pieces, which a hull would join.
    if (!name.ends_with("-convcol") && !name.ends_with("-convcolonly")) continue;
    if (auto hull = hull_of(placed.mesh->vertices))
      placed.mesh = std::make_shared<const Mesh>(std::move(*hull));
  }
  std::erase_if(
      meshes, [&](const PlacedMesh& placed) { return replaced.contains(plain_name(placed.name)); });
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
      if (matches_glob(pattern, names[i])) matched[i] = used = true;
    }
    if (!used)
      source.fail("no mesh of the level matches " + quote(pattern), suggest(pattern, names));
  }
  return matched;
}

}  // namespace

std::vector<PlacedMesh> chosen_meshes(std::vector<PlacedMesh> meshes, const MeshFilter& filter) {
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
