#include "assets/gltf/draco_mesh.h"

#include <cmath>

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <fmt/core.h>

namespace hitcheck::gltf {
namespace {

constexpr const char* undecodable = "the Draco data does not decode";

struct StreamSize {
  std::uint32_t triangles = 0;
  std::uint32_t vertices = 0;
};

/// The counts that open the connectivity, by which the library allocates. Takes its own copy of the
/// buffer, which is only a position in the data.
StreamSize stream_size(const File& file, draco::DecoderBuffer buffer, const std::string& field) {
  draco::DracoHeader header{};
  if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) file.fail(field, undecodable);
  // The extension prescribes this version.
  if (header.version_major != 2 || header.version_minor != 2 ||
      header.encoder_type != draco::TRIANGULAR_MESH) {
    file.refuse(
        field,
        fmt::format(
            "hitcheck decodes Draco meshes of version 2.2, and this is a {} of version {}.{}",
            header.encoder_type == draco::TRIANGULAR_MESH ? "mesh" : "point cloud",
            header.version_major, header.version_minor),
        "Export it without compression.");
  }
  draco::GeometryMetadata metadata;
  StreamSize size;
  std::uint8_t traversal = 0;
  const bool read =
      ((header.flags & METADATA_FLAG_MASK) == 0 ||
       draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) &&
      (header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING
           ? draco::DecodeVarint(&size.triangles, &buffer) &&
                 draco::DecodeVarint(&size.vertices, &buffer)
           : buffer.Decode(&traversal) && draco::DecodeVarint(&size.vertices, &buffer) &&
                 draco::DecodeVarint(&size.triangles, &buffer));
  if (!read) file.fail(field, undecodable);
  return size;
}

}  // namespace

DracoMesh::DracoMesh(const File& file, std::string_view packed, std::size_t most_triangles,
                     std::size_t most_vertices, std::string field)
    : file_(file), field_(std::move(field)), mesh_(std::make_shared<draco::Mesh>()) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  const StreamSize size = stream_size(file, buffer, field_);
  if (size.triangles > most_triangles || size.vertices > most_vertices) {
    file.fail(field_,
              fmt::format("the Draco data has {} triangles and {} vertices, which is more than "
                          "its accessors declare",
                          size.triangles, size.vertices));
  }
  try {
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, mesh_.get()).ok())
      file.fail(field_, undecodable);
  } catch (const std::logic_error&) {
    file.fail(field_, undecodable);
  } catch (const std::bad_alloc&) {
    file.refuse(field_, "the Draco data asks for more memory than there is", export_less);
  }
}

std::vector<double> DracoMesh::corners() const {
  std::vector<double> order;
  order.reserve(std::size_t{3} * mesh_->num_faces());
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) order.push_back(corner.value());
  }
  return order;
}

std::vector<double> DracoMesh::attribute(std::size_t id, std::size_t width, bool normalized) {
  const int index = mesh_->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id));
  if (index < 0 || mesh_->attribute(index)->num_components() != width)
    file_.fail(field_,
               fmt::format("the Draco data has no attribute {} of {} components", id, width));
  draco::PointAttribute& source = *mesh_->attribute(index);
  source.set_normalized(normalized);
  std::vector<double> values(mesh_->num_points() * width);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    const draco::AttributeValueIndex value = source.mapped_index(point);
    if (value.value() >= source.size() ||
        !source.ConvertValue(value, &values[point.value() * width]))
      file_.fail(field_, undecodable);
  }
  for (double& value : values) {
    if (!std::isfinite(value)) file_.fail(field_, "the Draco data has a number that is not finite");
    if (normalized) value = std::max(value, -1.0);
  }
  return values;
}

}  // namespace hitcheck::gltf
