#include "unreal/levels/saved_navmesh.h"

#include "unreal/animation/bone_pose.h"

namespace hitcheck {
namespace {

struct NavLayout {
  int version = 0;
  bool is_ue5 = false;
  bool has_wide_link_ids = false;
  std::int64_t real = is_ue5 ? 8 : 4;
  std::int64_t vert = version >= 28 ? 12 : 3 * real;
};

void read_nav_tile(const NavLayout& layout, ByteReader& reader, std::vector<Vec3>& corners) {
  std::array<std::int64_t, 10> counts{};
  for (std::int64_t& count : counts)
    count = layout.is_ue5 ? reader.read<std::uint16_t>() : reader.read<std::uint32_t>();
  const auto [verts, polygons, links, ground, detail_verts, triangles, nodes, off_mesh, segments,
              clusters] = counts;
  ByteReader header =
      reader.part(layout.is_ue5 ? 86 + (layout.version >= 23 ? 1 : 0) : 116).after(31);
  const Vec3 origin = layout.version >= 28 ? read_vector<double>(header) : Vec3();
  const ByteReader points = reader.part(verts * layout.vert);
  const ByteReader shapes = reader.part(polygons * 32);
  for (std::int64_t i = 0; i < ground; ++i) {
    ByteReader indices = shapes.after(i * 32 + 4).part(12);
    for (int left = shapes.after(i * 32 + 30).read<std::uint8_t>(); left > 0; --left) {
      ByteReader point = points.after(indices.read<std::uint16_t>() * layout.vert);
      const Vec3 at =
          origin + (layout.vert == 12 ? read_vector<float>(point) : read_vector<double>(point));
      corners.push_back({-at.x, -at.z, at.y});
    }
  }
  const std::int64_t link =
      (layout.version >= 11 ? 8 : 7) * layout.real + (layout.has_wide_link_ids ? 12 : 8);
  reader.take(ground * (layout.is_ue5 ? 8 : 12) + detail_verts * layout.vert + triangles * 4 +
              nodes * 16 + off_mesh * link + segments * (13 * layout.real + 8) +
              clusters * 3 * layout.real);
  const std::int64_t cached = layout.version == 10 ? 0 : reader.int32();
  if (cached > 0) reader.take(cached + (layout.is_ue5 ? 78 : 0));
}

}  // namespace

std::vector<Vec3> read_navmesh_corners(ObjectRef navmesh) {
  const Package& package = navmesh.versions();
  ByteReader reader = navmesh.stored().tail.after(package.has(custom::actor_cooked_flag) ? 4 : 0);
  const NavLayout layout{reader.int32(), package.has(Since::large_world),
                         package.has(custom::wide_nav_link_ids)};
  std::vector<Vec3> corners;
  if (reader.read<std::uint32_t>() <= 4) return corners;
  const std::size_t tiles = reader.count(12);
  reader.take((5 + (layout.version >= 21 ? 4 : 0) + (layout.version >= 23 ? 2 : 0)) * layout.real +
              8);
  for (std::size_t i = 0; i < tiles; ++i) {
    const bool is_set = reader.read<std::int64_t>() != -1;
    if (reader.int32() != 0 && is_set) read_nav_tile(layout, reader, corners);
  }
  std::ranges::sort(corners, {}, [](Vec3 at) { return std::tuple(at.x, at.y, at.z); });
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  return corners;
}

}  // namespace hitcheck
