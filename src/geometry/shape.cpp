#include "geometry/shape.h"

namespace hitcheck {
namespace {

Mesh mesh_of(const Box& box) {
  Mesh mesh;
  for (const double z : {-box.extent.z, box.extent.z}) {
    for (const double y : {-box.extent.y, box.extent.y}) {
      for (const double x : {-box.extent.x, box.extent.x}) mesh.vertices.push_back({x, y, z});
    }
  }
  mesh.faces = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  return mesh;
}

}  // namespace

bool is_round(const Body& body) {
  return std::holds_alternative<Capsule>(body.shape) ||
         std::holds_alternative<Cylinder>(body.shape);
}

std::vector<Mesh> world_meshes(const Body& body) {
  std::vector<Mesh> meshes;
  if (const auto* box = std::get_if<Box>(&body.shape)) {
    meshes.push_back(transformed(mesh_of(*box), body.transform));
  } else if (const auto* surface = std::get_if<Surface>(&body.shape)) {
    meshes.push_back(transformed(*surface->mesh, body.transform));
  } else if (const auto* hulls = std::get_if<Hulls>(&body.shape)) {
    for (const MeshPtr& piece : hulls->pieces)
      meshes.push_back(transformed(*piece, body.transform));
  }
  return meshes;
}

Mesh transformed(Mesh mesh, const Transform& transform) {
  for (Vec3& vertex : mesh.vertices) vertex = transform * vertex;
  if (transform.axes.determinant() < 0) {
    for (Mesh::Face& face : mesh.faces) std::swap(face[1], face[2]);
  }
  return mesh;
}

}  // namespace hitcheck
