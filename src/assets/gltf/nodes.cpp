#include "assets/gltf/nodes.h"

#include <utility>

#include <fmt/core.h>

#include "assets/gltf/space.h"

namespace hitcheck::gltf {
namespace {

/// The nodes must form a tree.
std::vector<bool> hidden_nodes(const std::vector<tinygltf::Node>& sources,
                               std::vector<int> pending) {
  std::vector<bool> hidden(sources.size());
  while (!pending.empty()) {
    const auto node = static_cast<std::size_t>(pending.back());
    pending.pop_back();
    const tinygltf::Value& visible =
        member(extension(sources[node].extensions, "KHR_node_visibility"), "visible");
    if (visible.IsBool() && !visible.Get<bool>()) hidden[node] = true;
    for (const int child : sources[node].children) {
      hidden[static_cast<std::size_t>(child)] = hidden[node];
      pending.push_back(child);
    }
  }
  return hidden;
}

}  // namespace

Nodes read_nodes(const File& file, double unit) {
  const std::vector<tinygltf::Node>& sources = file.model().nodes;
  Nodes nodes;
  for (const tinygltf::Node& source : sources) {
    const std::string field = fmt::format("nodes[{}]", nodes.skeleton.size());
    NodeMotion& rest = nodes.skeleton.emplace_back(Node{.name = source.name}).rest;
    if (!source.matrix.empty()) {
      rest = NodeMotion::held(nodes.locals.emplace_back(engine_transform(source.matrix, unit)));
      continue;
    }
    if (!source.translation.empty())
      rest.translation.values = {engine_vector(source.translation) * unit};
    if (!source.rotation.empty())
      rest.rotation.values = {unit_quat(file, engine_quat(source.rotation), field)};
    if (!source.scale.empty()) rest.scale.values = {engine_vector(source.scale)};
    nodes.locals.push_back(rest.at(0));
  }
  for (std::size_t parent = 0; parent < sources.size(); ++parent) {
    for (const int child : sources[parent].children) {
      if (std::exchange(nodes.skeleton[file.index(child, sources.size(), "nodes")].parent, parent))
        file.fail(fmt::format("nodes[{}]", child), "the node has more than one parent");
    }
  }
  const auto reached = worlds_below(file, nodes, roots_of(nodes.skeleton));
  for (std::size_t node = 0; node < sources.size(); ++node) {
    if (!reached.contains(node))
      file.fail(fmt::format("nodes[{}]", node), "the node's ancestors form a loop");
  }
  nodes.hidden = hidden_nodes(sources, roots_of(nodes.skeleton));
  return nodes;
}

std::vector<int> roots_of(const Skeleton& skeleton) {
  std::vector<int> roots;
  for (std::size_t node = 0; node < skeleton.size(); ++node) {
    if (!skeleton[node].parent) roots.push_back(static_cast<int>(node));
  }
  return roots;
}

std::map<std::size_t, Transform> worlds_below(const File& file, const Nodes& nodes,
                                              const std::vector<int>& from) {
  std::map<std::size_t, Transform> worlds;
  std::vector<std::pair<int, Transform>> pending;
  pending.reserve(from.size());
  for (const int root : from) pending.emplace_back(root, Transform());
  while (!pending.empty()) {
    const std::size_t node = file.index(pending.back().first, nodes.locals.size(), "nodes");
    const Transform world = pending.back().second * nodes.locals[node];
    pending.pop_back();
    if (!worlds.emplace(node, world).second) continue;
    for (const int child : file.model().nodes[node].children) pending.emplace_back(child, world);
  }
  return worlds;
}

}  // namespace hitcheck::gltf
