#include "geometry/shells.h"

#include <map>
#include <numeric>
#include <tuple>

#include "core/disjoint_sets.h"

namespace hitcheck {
namespace {

/// One face's use of an edge between two welded vertices.
struct EdgeUse {
  std::pair<std::uint32_t, std::uint32_t> edge;
  std::uint32_t face;
  bool forward;
};

std::vector<std::uint32_t> welded_vertices(const Mesh& mesh) {
  std::vector<std::uint32_t> order(mesh.vertices.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto position = [&](std::uint32_t index) {
    const Vec3& vertex = mesh.vertices[index];
    return std::tie(vertex.x, vertex.y, vertex.z);
  };
  std::ranges::stable_sort(order, {}, position);
  std::vector<std::uint32_t> welded(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const bool repeated = i > 0 && position(order[i]) == position(order[i - 1]);
    welded[order[i]] = repeated ? welded[order[i - 1]] : order[i];
  }
  return welded;
}

/// Sorted by edge.
std::vector<EdgeUse> edge_uses(const Mesh& mesh) {
  const std::vector<std::uint32_t> welded = welded_vertices(mesh);
  std::vector<EdgeUse> uses;
  for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t from = welded[mesh.faces[face][i]];
      const std::uint32_t to = welded[mesh.faces[face][(i + 1) % 3]];
      if (from != to) uses.push_back({std::minmax(from, to), face, from < to});
    }
  }
  std::ranges::stable_sort(uses, {}, &EdgeUse::edge);
  return uses;
}

/// What the edges of one connected part tell about it.
struct Part {
  Shell shell;
  bool open = false;
  bool consistent = true;
  bool bends_forward = false;
  bool bends_back = false;
  double volume = 0;  // Six times the signed volume.

  void add_edge(const Mesh& mesh, std::span<const EdgeUse> uses) {
    open = open || uses.size() % 2 == 1;
    const auto forward =
        static_cast<std::size_t>(std::ranges::count(uses, true, &EdgeUse::forward));
    consistent = consistent && 2 * forward == uses.size();
    const Triangle first = mesh.triangle(mesh.faces[uses.front().face]);
    for (const Vec3 corner : mesh.triangle(mesh.faces[uses.back().face])) {
      const double rise = dot(normalized(area_normal(first)), normalized(corner - first[0]));
      bends_forward = bends_forward || rise > 1e-4;
      bends_back = bends_back || rise < -1e-4;
    }
  }

  void add_face(const Mesh& mesh, std::uint32_t face) {
    shell.faces.push_back(face);
    const Triangle triangle = mesh.triangle(mesh.faces[face]);
    shell.bounds.add(bounds_of(triangle));
    volume +=
        dot(triangle[0] - mesh.vertices[mesh.faces[shell.faces.front()][0]], area_normal(triangle));
  }
};

}  // namespace

std::vector<Shell> closed_shells(const Mesh& mesh) {
  const std::vector<EdgeUse> uses = edge_uses(mesh);
  DisjointSets sets(mesh.faces.size());
  for (std::size_t i = 1; i < uses.size(); ++i) {
    if (uses[i].edge == uses[i - 1].edge) sets.join(uses[i].face, uses[i - 1].face);
  }
  std::map<std::uint32_t, Part> parts;
  for (auto first = uses.begin(); first != uses.end();) {
    const auto last = std::find_if(first, uses.end(),
                                   [&](const EdgeUse& use) { return use.edge != first->edge; });
    parts[sets.root(first->face)].add_edge(mesh, {first, last});
    first = last;
  }
  for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
    const auto part = parts.find(sets.root(face));
    if (part != parts.end() && !part->second.open) part->second.add_face(mesh, face);
  }
  std::vector<Shell> shells;
  for (auto& [root, part] : parts) {
    if (part.open) continue;
    part.shell.winding = part.volume < 0 ? Winding::inward : Winding::outward;
    if (!part.consistent) part.shell.winding = Winding::mixed;
    part.shell.convex = !(part.bends_forward && part.bends_back);
    shells.push_back(std::move(part.shell));
  }
  return shells;
}

}  // namespace hitcheck
