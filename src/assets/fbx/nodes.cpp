#include "assets/fbx/nodes.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::fbx {
namespace {

constexpr Omission spheric_order{"spheric rotation is read as XYZ", bake_hint};
constexpr Omission loose_nodes{"nodes that have no parent are put at the scene's root",
                               "An engine may leave them out. Export the file again."};

bool is_child(const Link& link) {
  return link.other->type == "Model" && link.property.empty();
}

class NodeTree {
 public:
  NodeTree(const Objects& objects, Omissions& omissions)
      : objects_(objects), omissions_(omissions) {}

  std::vector<ModelNode> read() {
    add_children(objects_.root(), std::nullopt, 0);
    const std::vector<const Object*> models = objects_.of_type("Model");
    for (const Object* model : models) {
      if (!read_.contains(model) && std::ranges::none_of(model->owners, is_child))
        add_loose(*model);
    }
    for (const Object* model : models) {
      if (!read_.contains(model) && std::ranges::any_of(model->owners, is_child))
        fail(*model, "is in a loop of parents, or below one");
    }
    return std::move(nodes_);
  }

 private:
  struct Known {
    ModelNode node;
    std::vector<const Object*> children;
  };

  [[noreturn]] void fail(const Object& model, const std::string& cause) const {
    objects_.file().fail(*model.record, quote(model.name) + " " + cause);
  }

  static std::vector<const Object*> children_of(const Object& parent) {
    std::vector<const Object*> children;
    std::set<const Object*> seen;
    for (const Link& link : parent.parts) {
      if (is_child(link) && seen.insert(link.other).second) children.push_back(link.other);
    }
    return children;
  }

  const Known& known(const Object& model) {
    if (const auto found = read_.find(&model); found != read_.end()) return found->second;
    constexpr int spheric = 6;
    const Properties properties = objects_.properties(model);
    constexpr std::size_t longest_name = 1024;
    if (model.name.size() > longest_name) fail(model, "has too long a name");
    ModelNode node{&model, printable(model.name)};
    for (const auto& [term, property] : term_names)
      node.rest.terms[term] =
          properties.vector(property, term == Term::scaling ? Vec3{1, 1, 1} : Vec3());
    node.rest.rotation_active =
        properties.flag("RotationActive", true) && !properties.flag("RotationSpaceForLimitOnly");
    const int order = node.rest.rotation_active ? properties.choice("RotationOrder", 7) : 0;
    if (order == spheric) {
      omissions_.add(spheric_order, model.name);
    } else {
      node.rest.order = static_cast<RotationOrder>(order);
    }
    node.inheritance = static_cast<Inheritance>(properties.choice("InheritType", 3, 1));
    return read_[&model] = {node, children_of(model)};
  }

  void add(const Object& model, std::optional<std::size_t> parent, std::size_t depth) {
    constexpr std::size_t deepest = 500;
    constexpr std::size_t most_copies = 100'000;
    if (depth > deepest)
      fail(model, fmt::format("is in a loop of parents, or has more than {}", deepest));
    if (nodes_.size() > read_.size() + most_copies)
      fail(model, fmt::format("is one of more than {} copies of nodes", most_copies));
    ModelNode node = known(model).node;
    node.parent = parent;
    nodes_.push_back(std::move(node));
    add_children(model, nodes_.size() - 1, depth + 1);
  }

  void add_children(const Object& owner, std::optional<std::size_t> index, std::size_t depth) {
    for (const Object* child : index ? known(owner).children : children_of(owner))
      add(*child, index, depth);
  }

  void add_loose(const Object& model) {
    if (model.broken_link != nullptr) {
      objects_.file().fail(*model.broken_link,
                           "the parent of " + quote(model.name) + " is not in the file");
    }
    // Editors save the cameras of their own views beside the scene.
    if (model.subtype.starts_with("Camera") && std::ranges::none_of(model.parts, is_child)) return;
    omissions_.add(loose_nodes, model.name);
    add(model, std::nullopt, 0);
  }

  const Objects& objects_;
  Omissions& omissions_;
  std::vector<ModelNode> nodes_;
  std::map<const Object*, Known> read_;
};

}  // namespace

std::vector<ModelNode> read_nodes(const Objects& objects, Omissions& omissions) {
  return NodeTree(objects, omissions).read();
}

}  // namespace hitcheck::fbx
