#include "unreal/levels/map_tails.h"

#include "unreal/levels/bulk_data.h"

namespace hitcheck {
namespace {

/// After what every scene component stores.
ByteReader component_tail(ObjectRef component) {
  ByteReader tail = component.stored().tail;
  if (component.versions().has(custom::modified_property_list)) tail.array(28);
  if (component.versions().has(custom::static_bounds_flag) &&
      member_flag(component.stored().values, "bComputeBoundsOnceForGame"))
    tail.take(4);
  return tail;
}

void skip_painted_lods(const Package& package, ByteReader& tail) {
  for (std::size_t left = tail.count(4); left > 0; --left) {
    if (!package.has(custom::separate_light_maps))
      tail.fail("it has light maps in a form from before UE 4.14");
    tail.take(18);
    if (tail.read<std::uint8_t>() != 0) {
      tail.take(6);
      if (tail.int32() != 0) std::ignore = BulkArray(tail);
    }
    if (tail.int32() != 0) tail.fail("it has painted vertices");
  }
}

template <class Real>
BonePose read_instance(ByteReader matrix) {
  std::array<Vec3, 4> rows;
  for (Vec3& row : rows) {
    row = read_vector<Real>(matrix);
    matrix.take(sizeof(Real));
  }
  const double volume = Axes{rows[0], rows[1], rows[2]}.determinant();
  if (volume == 0) return {{}, rows[3], {}};
  const Vec3 scale{std::copysign(length(rows[0]), volume), length(rows[1]), length(rows[2])};
  return {normalized(quat_of(Axes{rows[0] / scale.x, rows[1] / scale.y, rows[2] / scale.z})),
          rows[3], scale};
}

}  // namespace

std::vector<ObjectRef> read_actor_list(ObjectRef level) {
  std::vector<ObjectRef> actors;
  ByteReader list =
      level.stored().tail.after(level.versions().has(custom::plain_actor_list) ? 0 : 4).array(4);
  while (list.left() > 0) {
    const int index = list.int32();
    if (index > std::ssize(level.versions().exports())) list.fail("an actor is not in the file");
    if (index > 0) actors.push_back({level.package, index});
  }
  return actors;
}

std::vector<BonePose> read_instances(const Inherited& component) {
  std::vector<BonePose> poses;
  for (const auto& [values, object] : component.layers) {
    if (!object) continue;
    const Package& package = object.versions();
    ByteReader tail = component_tail(object);
    skip_painted_lods(package, tail);
    if (package.has(custom::cooked_paint_flag)) tail.take(4);
    if (package.has(custom::instances_render_flag) || package.has(custom::instances_cooked_flag))
      tail.take(4);
    if (package.has(custom::inherited_instances) && tail.int32() == 0) continue;
    const BulkArray matrices(tail);
    for (std::size_t i = 0; i < matrices.count; ++i)
      poses.push_back(matrices.item_size == 128 ? read_instance<double>(matrices.item(i))
                                                : read_instance<float>(matrices.item(i)));
    break;
  }
  return poses;
}

Mesh read_bsp(ObjectRef model) {
  constexpr std::int64_t surface_size = 56;
  constexpr std::uint32_t not_solid = 8;
  ByteReader tail = model.stored().tail.after(model.versions().has(Since::large_world) ? 58 : 30);
  std::ignore = BulkArray(tail);  // Directions.
  const BulkArray points(tail);
  const BulkArray nodes(tail);
  if (!model.versions().has(Since::bsp_without_zones)) tail.take(4);
  const ByteReader surfaces = tail.array(surface_size);
  const BulkArray verts(tail);
  Mesh mesh;
  for (std::size_t i = 0; i < nodes.count; ++i) {
    const ByteReader node = nodes.item(i);
    std::vector<std::uint32_t> corners(node.after(54).read<std::uint8_t>());
    if (corners.empty() ||
        (surfaces.after(node.after(20).int32() * surface_size + 4).read<std::uint32_t>() &
         not_solid) != 0)
      continue;
    std::size_t vert = node.after(16).read<std::uint32_t>();
    for (std::uint32_t& corner : corners) {
      ByteReader point = points.item(verts.item(vert++).read<std::uint32_t>());
      corner = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(read_vector<float>(point));
    }
    mesh.add_polygon(corners);
  }
  return mesh;
}

Mesh read_heightfield(const Inherited& component) {
  const ObjectRef object = component.layers.front().object;
  ByteReader tail = component_tail(object).after(4);
  const std::string bytes = read_bulk_data(object.package->asset, tail);
  ByteReader heights(bytes);
  const auto side = static_cast<std::uint32_t>(
                        std::clamp(component.number("CollisionSizeQuads", 0), 0.0, 4096.0)) +
                    1;
  const double scale = component.number("CollisionScale", 1);
  Mesh mesh;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      mesh.vertices.push_back(
          {column * scale, row * scale, (heights.read<std::uint16_t>() - 32768) / 128.0});
      if (row == 0 || column == 0) continue;
      const std::uint32_t last = row * side + column;
      mesh.faces.push_back({last - side - 1, last - side, last});
      mesh.faces.push_back({last - side - 1, last, last - 1});
    }
  }
  return mesh;
}

}  // namespace hitcheck
