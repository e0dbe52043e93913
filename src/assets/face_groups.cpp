#include "assets/face_groups.h"

#include <set>
#include <unordered_map>

#include "assets/collision_names.h"
#include "core/glob.h"

namespace hitcheck {
namespace {

bool run_matches(const FaceRun& run, std::string_view pattern) {
  return std::ranges::any_of(run.names,
                             [&](const std::string& name) { return matches_glob(pattern, name); });
}

std::vector<PlacedMesh> split_each(std::vector<PlacedMesh> meshes,
                                   const std::function<bool(const PlacedMesh&)>& stays_whole,
                                   const std::function<bool(const FaceRun&)>& wanted) {
  std::vector<PlacedMesh> result;
  for (PlacedMesh& placed : meshes) {
    if (std::ranges::none_of(placed.groups, wanted) || stays_whole(placed)) {
      result.push_back(std::move(placed));
    } else {
      std::ranges::move(split_off(placed, wanted), std::back_inserter(result));
    }
  }
  return result;
}

}  // namespace

MeshPtr mesh_of_faces(const Mesh& whole, std::span<const Mesh::Face> faces) {
  Mesh mesh;
  std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
  for (Mesh::Face face : faces) {
    for (std::uint32_t& corner : face) {
      const auto [entry, is_new] = renumbered.try_emplace(corner, mesh.vertices.size());
      if (is_new) mesh.vertices.push_back(whole.vertices[corner]);
      corner = entry->second;
    }
    mesh.faces.push_back(face);
  }
  return std::make_shared<const Mesh>(std::move(mesh));
}

std::vector<PlacedMesh> split_off(const PlacedMesh& placed,
                                  const std::function<bool(const FaceRun&)>& wanted) {
  std::vector<PlacedMesh> pieces;
  std::vector<std::vector<Mesh::Face>> faces;  // By piece.
  std::map<std::string, std::size_t> by_name;
  std::size_t first = 0;
  for (FaceRun run : placed.groups) {
    const bool apart = !run.names.empty() && wanted(run);
    const auto [entry, is_new] =
        by_name.try_emplace(apart ? run.names.front() : placed.name, pieces.size());
    if (is_new) {
      pieces.push_back({.name = entry->first, .transform = placed.transform});
      faces.emplace_back();
    }
    std::ranges::copy(std::span(placed.mesh->faces).subspan(first, run.count),
                      std::back_inserter(faces[entry->second]));
    first += run.count;
    if (apart) run.names.push_back(placed.name);
    pieces[entry->second].groups.push_back(std::move(run));
  }
  for (std::size_t i = 0; i < pieces.size(); ++i)
    pieces[i].mesh = mesh_of_faces(*placed.mesh, faces[i]);
  return pieces;
}

bool answers_to(const PlacedMesh& placed, std::string_view pattern) {
  return matches_glob(pattern, placed.name) ||
         (!placed.groups.empty() && std::ranges::all_of(placed.groups, [&](const FaceRun& run) {
           return run_matches(run, pattern);
         }));
}

std::vector<PlacedMesh> split_by_pattern(std::vector<PlacedMesh> meshes, std::string_view pattern) {
  return split_each(
      std::move(meshes), [&](const PlacedMesh& placed) { return answers_to(placed, pattern); },
      [&](const FaceRun& run) { return run_matches(run, pattern); });
}

std::vector<PlacedMesh> split_by_collision(std::vector<PlacedMesh> meshes) {
  std::set<std::string> replaced;
  const auto note = [&](const std::string& name) {
    for (std::string& key : keys_replaced_by(name)) replaced.insert(std::move(key));
  };
  for (const PlacedMesh& placed : meshes) {
    note(placed.name);
    for (const FaceRun& run : placed.groups) {
      if (!run.names.empty()) note(run.names.front());
    }
  }
  return split_each(
      std::move(meshes), [](const PlacedMesh& placed) { return is_collision_name(placed.name); },
      [&](const FaceRun& run) {
        return !run.names.empty() && (is_collision_name(run.names.front()) ||
                                      replaced.contains(collision_key(run.names.front())));
      });
}

}  // namespace hitcheck
