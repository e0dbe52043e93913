#include "unreal/levels/mesh_triangles.h"

#include "core/text.h"
#include "unreal/animation/bone_pose.h"
#include "unreal/levels/bulk_data.h"

namespace hitcheck {
namespace {

using Corners = std::vector<std::uint32_t>;

/// The engine winds them the other way round.
void add_engine_polygon(Corners corners, Mesh& mesh) {
  if (std::ranges::any_of(corners, [&](std::uint32_t own) { return own >= mesh.vertices.size(); }))
    throw BadBytes("a polygon has a corner that is not in its mesh");
  std::ranges::reverse(corners);
  mesh.add_polygon(corners);
}

Corners read_corners(ByteReader reader) {
  Corners corners(reader.left() / 4);
  for (std::uint32_t& corner : corners) corner = reader.read<std::uint32_t>();
  return corners;
}

/// Calls `read` with the id of each element of a sparse array.
void for_live_elements(ByteReader& reader, const std::function<void(std::uint32_t)>& read) {
  const auto bits = reader.read<std::uint32_t>();
  const Corners words = read_corners(reader.part((std::int64_t{bits} + 31) / 32 * 4));
  for (std::uint32_t id = 0; id < bits; ++id) {
    if (((words[id / 32] >> (id % 32)) & 1U) != 0) read(id);
  }
}

/// The items of each attribute's first channel, by its name.
using MeshAttributes = std::map<std::string, ByteReader>;

/// In UE5, each attribute and each channel also gives how many values an element has.
MeshAttributes read_attribute_set(ByteReader& reader, bool is_ue5) {
  constexpr std::array<int, 6> default_sizes{16, 12, 8, 4, 4, 4};
  const int extent_size = is_ue5 ? 4 : 0;
  MeshAttributes attributes;
  reader.take(4);
  for (std::size_t left = reader.count(16); left > 0; --left) {
    const std::string name(trim(reader.string()));
    const auto type = reader.read<std::uint32_t>();
    const bool is_name = type >= default_sizes.size();
    reader.take(extent_size + 4);
    for (std::size_t channel = reader.count(4); channel > 0; --channel) {
      reader.take(extent_size);
      for (std::size_t item = is_name ? reader.count(4) : 0; item > 0; --item) reader.string();
      if (!is_name) attributes.emplace(name, BulkArray(reader).bytes);
    }
    if (is_name) reader.string();
    reader.take((is_name ? 0 : default_sizes[type]) + 4);
  }
  return attributes;
}

ByteReader attribute_of(const MeshAttributes& attributes, const std::string& name) {
  if (!attributes.contains(name)) throw BadBytes("its mesh has no " + name);
  return attributes.at(name);
}

Mesh mesh_of_points(ByteReader points) {
  Mesh mesh;
  while (points.left() > 0) mesh.vertices.push_back(read_vector<float>(points));
  return mesh;
}

Mesh read_raw_mesh(ByteReader reader) {
  reader.take(8);
  reader.array(4);  // Materials.
  reader.array(4);  // Smoothing groups.
  Mesh mesh = mesh_of_points(reader.array(12));
  for (ByteReader wedges = reader.array(4); wedges.left() > 0;)
    add_engine_polygon(read_corners(wedges.part(12)), mesh);
  return mesh;
}

Mesh read_mesh_description(const Package& package, ByteReader reader) {
  std::map<std::uint32_t, std::uint32_t> vertex_of;  // By vertex instance.
  std::vector<Corners> polygons;
  for_live_elements(reader, [](std::uint32_t /*vertex*/) {});
  for_live_elements(reader,
                    [&](std::uint32_t id) { vertex_of[id] = reader.read<std::uint32_t>(); });
  for_live_elements(reader, [&](std::uint32_t /*edge*/) { reader.take(8); });
  for_live_elements(reader, [&](std::uint32_t /*polygon*/) {
    polygons.push_back(read_corners(reader.array(4)));
    reader.take(package.has(custom::no_polygon_holes) ? 4 : 8);
  });
  for_live_elements(reader, [](std::uint32_t /*group*/) {});
  Mesh mesh = mesh_of_points(attribute_of(read_attribute_set(reader, false), "Position"));
  if (package.has(custom::description_triangles)) {
    for (int set = 0; set < 4; ++set) read_attribute_set(reader, false);
    polygons.clear();
    for_live_elements(reader, [&](std::uint32_t /*triangle*/) {
      polygons.push_back(read_corners(reader.part(16).part(12)));
    });
  }
  for (Corners& polygon : polygons) {
    for (std::uint32_t& corner : polygon) corner = vertex_of.try_emplace(corner, ~0U).first->second;
    add_engine_polygon(std::move(polygon), mesh);
  }
  return mesh;
}

}  // namespace

Mesh read_ue5_mesh_description(ByteReader reader) {
  std::map<std::string, MeshAttributes> elements;
  std::vector<std::uint32_t> triangles;
  for (std::size_t left = reader.count(8); left > 0; --left) {
    const std::string name = reader.string();
    for (std::size_t channel = reader.count(16); channel > 0; --channel) {
      for_live_elements(reader, [&](std::uint32_t id) {
        if (name == "Triangles") triangles.push_back(id);
      });
      reader.take(4);
      elements.emplace(name, read_attribute_set(reader, true));
    }
  }
  Mesh mesh = mesh_of_points(attribute_of(elements["Vertices"], "Position"));
  const ByteReader vertex_of = attribute_of(elements["VertexInstances"], "VertexIndex");
  const ByteReader instances = attribute_of(elements["Triangles"], "VertexInstanceIndex");
  for (const std::int64_t id : triangles) {
    Corners corners = read_corners(instances.after(12 * id).part(12));
    for (std::uint32_t& corner : corners)
      corner = vertex_of.after(std::int64_t{4} * corner).read<std::uint32_t>();
    add_engine_polygon(std::move(corners), mesh);
  }
  return mesh;
}

Mesh read_mesh_triangles(const AssetFile& asset, ByteReader tail) {
  const bool is_raw = !asset.package.has(custom::mesh_description);
  const std::string bytes = is_raw || tail.int32() != 0 ? read_bulk_data(asset, tail) : "";
  return is_raw ? read_raw_mesh(ByteReader(bytes))
                : read_mesh_description(asset.package, ByteReader(bytes));
}

}  // namespace hitcheck
