#include "assets/gltf/file.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "assets/gltf/meshopt.h"
#include "assets/gltf/restate.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

/// Elements of accessors with no data behind them, which cost the file nothing to declare.
constexpr std::size_t max_implicit_elements = 10'000'000;

/// An accessor counts each time it is used. The most triangles, unshared, take 240 million.
constexpr std::size_t max_numbers_read = 400'000'000;

constexpr std::size_t max_bytes_unpacked = 1'000'000'000;

template <class Stored>
double component(const char* bytes, bool normalized) {
  Stored value;
  std::memcpy(&value, bytes, sizeof value);
  const auto number = static_cast<double>(value);
  if (!std::is_integral_v<Stored> || !normalized) return number;
  return std::max(number / static_cast<double>(std::numeric_limits<Stored>::max()), -1.0);
}

struct ComponentType {
  int code;
  std::size_t size;
  double (*read)(const char*, bool);
};

constexpr std::array<ComponentType, 6> component_types{{
    {TINYGLTF_COMPONENT_TYPE_BYTE, 1, component<std::int8_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 1, component<std::uint8_t>},
    {TINYGLTF_COMPONENT_TYPE_SHORT, 2, component<std::int16_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 2, component<std::uint16_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 4, component<std::uint32_t>},
    {TINYGLTF_COMPONENT_TYPE_FLOAT, 4, component<float>},
}};

}  // namespace

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions,
                                 const std::string& name) {
  static const tinygltf::Value none;
  const auto found = extensions.find(name);
  return found == extensions.end() ? none : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
  static const tinygltf::Value none;
  return object.Has(key) ? object.Get(key) : none;
}

File::File(const Loader& loader, const FileRef& file, CheckedJson json)
    : file_(file),
      document_(std::move(json.document)),
      buffers_(loader, file, document_->root().member("buffers"), std::move(json.binary_chunk)) {
  const std::string text = restate(document_->root());
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &error, &warning, text.data(),
                                                static_cast<unsigned>(text.size()), "")) {
    fail("", "the file is not valid glTF: " + shorten(trim(split(error, '\n').front()), 200));
  }
}

void File::fail(std::string field, std::string message) const {
  refuse(std::move(field), std::move(message), export_again);
}

void File::refuse(std::string field, std::string message, std::string hint) const {
  throw InputError(rules::bad_asset, {.file = file_.shown(), .field = std::move(field)},
                   std::move(message), std::move(hint));
}

bool File::requires_extension(std::string_view name) const {
  return std::ranges::count(model_.extensionsRequired, name) != 0;
}

const tinygltf::Accessor& File::accessor(int which) const {
  return model_.accessors[index(which, model_.accessors.size(), "accessors")];
}

std::size_t File::index(int index, std::size_t count, std::string_view list) const {
  if (index < 0 || static_cast<std::size_t>(index) >= count) {
    fail(std::string(list),
         fmt::format("{}[{}] is used, but the list has {}", list, index, counted(count, "item")));
  }
  return static_cast<std::size_t>(index);
}

void File::spend(std::size_t& spent, std::size_t more, std::size_t most,
                 std::string_view what) const {
  if (more > most - spent)
    refuse("", fmt::format("the file uses more than the limit of {} {}", most, what), export_less);
  spent += more;
}

std::string_view File::range(int buffer, std::size_t offset, std::size_t length,
                             const std::string& field) {
  const std::string_view bytes = buffers_.bytes(index(buffer, buffers_.count(), "buffers"));
  if (offset > bytes.size() || length > bytes.size() - offset)
    fail(field, "the view reaches past the end of its buffer");
  return bytes.substr(offset, length);
}

std::string_view File::view(int which) {
  const auto& source = model_.bufferViews[index(which, model_.bufferViews.size(), "bufferViews")];
  const std::string field = fmt::format("bufferViews[{}]", which);
  if (const auto known = unpacked_.find(which); known != unpacked_.end()) return known->second;
  if (const tinygltf::Value& layout = meshopt_layout(source); layout.IsObject()) {
    const std::string_view packed =
        range(member(layout, "buffer").GetNumberAsInt(), size_member(layout, "byteOffset"),
              size_member(layout, "byteLength"), field);
    std::size_t total = bytes_unpacked_;
    spend(total, source.byteLength, max_bytes_unpacked, "unpacked bytes");
    if (auto bytes = unpack_meshopt(*this, source, packed, field)) {
      bytes_unpacked_ = total;
      return unpacked_.emplace(which, std::move(*bytes)).first->second;
    }
    // Unless the extension is required, the view also has its data uncompressed.
    if (requires_extension("KHR_meshopt_compression") ||
        requires_extension("EXT_meshopt_compression")) {
      refuse(field, "the file has a newer meshopt encoding than this build of hitcheck can decode",
             "Export it with EXT_meshopt_compression, or without compression.");
    }
  }
  return range(source.buffer, source.byteOffset, source.byteLength, field);
}

std::vector<double> File::decode(const Layout& layout, const std::string& field) {
  const auto* type =
      std::ranges::find(component_types, layout.component_type, &ComponentType::code);
  if (type == component_types.end()) fail(field, "the accessor has an unknown component type");
  if (layout.count == 0) return {};
  const std::string_view data = view(layout.view);
  const std::size_t element = type->size * layout.width;
  const std::size_t given = model_.bufferViews[static_cast<std::size_t>(layout.view)].byteStride;
  const std::size_t stride = given == 0 ? element : given;
  if (layout.offset > data.size() || layout.count > data.size() || stride < element ||
      (layout.count - 1) * stride + element > data.size() - layout.offset) {
    fail(field, "the accessor reaches past the end of its data");
  }
  std::vector<double> values;
  values.reserve(layout.count * layout.width);
  for (std::size_t i = 0; i < layout.count; ++i) {
    const char* bytes = data.data() + layout.offset + i * stride;
    for (std::size_t k = 0; k < layout.width; ++k) {
      values.push_back(type->read(bytes + k * type->size, layout.normalized));
      if (!std::isfinite(values.back()))
        fail(field, fmt::format("element {} is not a finite number", i));
    }
  }
  return values;
}

std::vector<double> File::numbers(int which, std::size_t width) {
  const tinygltf::Accessor& source = accessor(which);
  const std::string field = fmt::format("accessors[{}]", which);
  if (tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type)) !=
      static_cast<int>(width)) {
    fail(field, fmt::format("the accessor's elements must have {}", counted(width, "component")));
  }
  Layout layout{source.bufferView,    source.byteOffset, source.count, width,
                source.componentType, source.normalized};
  spend(numbers_read_, layout.count * width, max_numbers_read, "numbers");
  if (layout.view < 0)
    spend(implicit_elements_, layout.count, max_implicit_elements, "elements that have no data");
  std::vector<double> values =
      layout.view < 0 ? std::vector<double>(layout.count * width) : decode(layout, field);
  if (!source.sparse.isSparse) return values;

  const auto& sparse = source.sparse;
  layout.view = sparse.values.bufferView;
  layout.offset = static_cast<std::size_t>(sparse.values.byteOffset);
  layout.count = static_cast<std::size_t>(sparse.count);
  if (layout.count > source.count) fail(field, "the accessor has more sparse values than elements");
  const std::vector<double> changes = decode(layout, field);
  const std::vector<double> places =
      decode({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
              layout.count, 1, sparse.indices.componentType},
             field);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i] < 0 || places[i] >= static_cast<double>(source.count))
      fail(field, "a sparse index is out of range");
    std::copy_n(&changes[i * width], width, &values[static_cast<std::size_t>(places[i]) * width]);
  }
  return values;
}

}  // namespace hitcheck::gltf
