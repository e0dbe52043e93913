#include "assets/gltf/meshopt.h"

#include <algorithm>
#include <array>

#include <meshoptimizer.h>

namespace hitcheck::gltf {
namespace {

/// A stream starts with a byte that has its mode in the upper half and its version in the lower.
struct Codec {
  std::string_view mode;
  unsigned mark;
  unsigned newest_version;
  bool (*fits)(std::size_t count, std::size_t stride);
  int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
};

bool is_index_size(std::size_t stride) {
  return stride == 2 || stride == 4;
}

// The library only asserts what `fits` tests.
constexpr std::array<Codec, 3> codecs{{
    {"ATTRIBUTES", 0xA, MESHOPTIMIZER_VERSION >= 230 ? 1 : 0,
     [](std::size_t /*count*/, std::size_t stride) {
       return stride > 0 && stride <= 256 && stride % 4 == 0;
     },
     meshopt_decodeVertexBuffer},
    {"TRIANGLES", 0xE, 1,
     [](std::size_t count, std::size_t stride) { return count % 3 == 0 && is_index_size(stride); },
     meshopt_decodeIndexBuffer},
    {"INDICES", 0xD, 1,
     [](std::size_t /*count*/, std::size_t stride) { return is_index_size(stride); },
     meshopt_decodeIndexSequence},
}};

struct Filter {
  std::string_view name;
  bool (*fits)(std::size_t stride);
  void (*decode)(void*, std::size_t, std::size_t);
};

// COLOR is missing, as it serves only colours.
constexpr std::array<Filter, 3> filters{{
    {"OCTAHEDRAL", [](std::size_t stride) { return stride == 4 || stride == 8; },
     meshopt_decodeFilterOct},
    {"QUATERNION", [](std::size_t stride) { return stride == 8; }, meshopt_decodeFilterQuat},
    {"EXPONENTIAL", [](std::size_t stride) { return stride % 4 == 0; }, meshopt_decodeFilterExp},
}};

/// No encoding does better than two bits for 256 bytes.
constexpr std::size_t best_ratio = 1024;

}  // namespace

const tinygltf::Value& meshopt_layout(const tinygltf::BufferView& view) {
  const tinygltf::Value& ratified = extension(view.extensions, "KHR_meshopt_compression");
  return ratified.IsObject() ? ratified : extension(view.extensions, "EXT_meshopt_compression");
}

std::optional<std::string> unpack_meshopt(const File& file, const tinygltf::BufferView& view,
                                          std::string_view packed, const std::string& field) {
  const tinygltf::Value& layout = meshopt_layout(view);
  const std::size_t count = size_member(layout, "count");
  const std::size_t stride = size_member(layout, "byteStride");
  const auto* codec =
      std::ranges::find(codecs, member(layout, "mode").Get<std::string>(), &Codec::mode);
  const std::string& filter_name = member(layout, "filter").Get<std::string>();
  const bool filtered = !filter_name.empty() && filter_name != "NONE";
  const auto* filter = std::ranges::find(filters, filter_name, &Filter::name);
  if (codec == codecs.end() || (filtered && filter == filters.end())) return std::nullopt;
  if (!codec->fits(count, stride) || (filtered && !filter->fits(stride)) ||
      count * stride != view.byteLength) {
    file.fail(field, "the meshopt count and stride do not fit the view, its mode or its filter");
  }
  if (packed.empty() || view.byteLength > packed.size() * best_ratio)
    file.fail(field, "the meshopt data is too short for its view");
  const auto* stream = reinterpret_cast<const unsigned char*>(packed.data());
  const unsigned header = stream[0];
  if (header >> 4U == codec->mark && (header & 15U) > codec->newest_version) return std::nullopt;

  std::string bytes(view.byteLength, '\0');
  if (codec->decode(bytes.data(), count, stride, stream, packed.size()) != 0)
    file.fail(field, "the meshopt data does not decode");
  if (filtered) filter->decode(bytes.data(), count, stride);
  return bytes;
}

}  // namespace hitcheck::gltf
