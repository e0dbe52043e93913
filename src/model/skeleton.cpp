#include "model/skeleton.h"

#include "core/text.h"

namespace hitcheck {

NodeMotion NodeMotion::held(const Transform& transform) {
  const auto& [x, y, z] = transform.axes;
  const double mirror = transform.axes.determinant() < 0 ? -1 : 1;
  return {Track<Vec3>::constant(transform.origin),
          Track<Quat>::constant(quat_of({normalized(x) * mirror, normalized(y), normalized(z)})),
          Track<Vec3>::constant({length(x) * mirror, length(y), length(z)})};
}

bool names_node(std::string_view name, std::string_view node) {
  if (node.size() > name.size() && node[node.size() - name.size() - 1] == '/')
    node.remove_prefix(node.size() - name.size());
  return equal_ignoring_case(name, node);
}

}  // namespace hitcheck
