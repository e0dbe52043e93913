#include "report/obj_writer.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {

void ObjWriter::add(std::string_view name, const Mesh& mesh) {
  text_ += fmt::format("o {}\n", printable(name));
  for (const Vec3 vertex : mesh.vertices)
    text_ += fmt::format("v {} {} {}\n", rounded(vertex.x, 4), rounded(vertex.z, 4),
                         rounded(vertex.y, 4));
  // Swapping two axes mirrors the mesh, so the corners go round the other way.
  for (const auto& [a, b, c] : mesh.faces)
    text_ += fmt::format("f {} {} {}\n", first_vertex_ + a, first_vertex_ + c, first_vertex_ + b);
  first_vertex_ += mesh.vertices.size();
}

}  // namespace hitcheck
