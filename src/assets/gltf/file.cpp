#include "assets/gltf/file.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "assets/gltf/checked_json.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

constexpr const char* export_again = "The file is damaged. Export it again.";

/// Elements of an accessor with no data behind it, which cost the file nothing to declare.
constexpr std::size_t max_implicit_elements = 10'000'000;

template <class Stored>
double component(const unsigned char* bytes, bool normalized) {
  Stored value;
  std::memcpy(&value, bytes, sizeof value);
  const auto number = static_cast<double>(value);
  if (!std::is_integral_v<Stored> || !normalized) return number;
  return std::max(number / static_cast<double>(std::numeric_limits<Stored>::max()), -1.0);
}

struct ComponentType {
  int code;
  std::size_t size;
  double (*read)(const unsigned char*, bool);
};

constexpr std::array<ComponentType, 6> component_types{{
    {TINYGLTF_COMPONENT_TYPE_BYTE, 1, component<std::int8_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 1, component<std::uint8_t>},
    {TINYGLTF_COMPONENT_TYPE_SHORT, 2, component<std::int16_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 2, component<std::uint16_t>},
    {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 4, component<std::uint32_t>},
    {TINYGLTF_COMPONENT_TYPE_FLOAT, 4, component<float>},
}};

/// Lets tinygltf read the buffers beside a file through our own file functions.
struct BufferFiles {
  const Loader& loader;
  const FileRef& gltf;
  std::optional<Finding> fault;

  static bool read(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& name,
                   void* self) {
    auto& files = *static_cast<BufferFiles*>(self);
    try {
      const std::string bytes = files.loader.bytes(files.gltf.beside(name));
      out->assign(bytes.begin(), bytes.end());
      return true;
    } catch (const InputError& error) {
      files.fault = error.finding();
      files.fault->message += fmt::format(", and {} keeps its data there", files.gltf.shown());
      return false;
    }
  }

  tinygltf::FsCallbacks callbacks() {
    tinygltf::FsCallbacks result{};
    result.FileExists = [](const std::string& /*name*/, void* /*self*/) { return true; };
    result.ExpandFilePath = [](const std::string& name, void* /*self*/) { return name; };
    result.ReadWholeFile = read;
    result.user_data = this;
    return result;
  }
};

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

File::File(const Loader& loader, FileRef file, bool needs_meshes) : file_(std::move(file)) {
  const std::string bytes = prepare_gltf(loader, file_, needs_meshes);
  BufferFiles files{loader, file_, {}};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(files.callbacks());
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  bool loaded = false;
  try {
    loaded = is_glb(bytes)
                 ? parser.LoadBinaryFromMemory(&model_, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               size)
                 : parser.LoadASCIIFromString(&model_, &error, &warning, bytes.data(), size, "");
  } catch (const std::logic_error&) {
    error = "a buffer has an impossible length";
  }
  if (files.fault) throw InputError(*files.fault);
  if (!loaded)
    fail("", "the file is not valid glTF: " + shorten(trim(split(error, '\n').front()), 200));
}

void File::fail(std::string field, std::string message) const {
  throw InputError(rules::bad_asset, {.file = file_.shown(), .field = std::move(field)},
                   std::move(message), export_again);
}

std::size_t File::index(int index, std::size_t count, std::string_view list) const {
  if (index < 0 || static_cast<std::size_t>(index) >= count) {
    fail(std::string(list),
         fmt::format("{}[{}] is used, but the list has {}", list, index, counted(count, "item")));
  }
  return static_cast<std::size_t>(index);
}

std::vector<double> File::decode(const Layout& layout, const std::string& field) const {
  const auto* type =
      std::ranges::find(component_types, layout.component_type, &ComponentType::code);
  if (type == component_types.end()) fail(field, "the accessor has an unknown component type");
  const auto& view =
      model_.bufferViews[index(layout.view, model_.bufferViews.size(), "bufferViews")];
  const auto& buffer = model_.buffers[index(view.buffer, model_.buffers.size(), "buffers")].data;
  const std::size_t element = type->size * layout.width;
  const std::size_t stride = view.byteStride == 0 ? element : view.byteStride;
  if (layout.count == 0) return {};
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset ||
      layout.offset > view.byteLength || layout.count > view.byteLength || stride < element ||
      (layout.count - 1) * stride + element > view.byteLength - layout.offset) {
    fail(field, "the accessor reaches past the end of its data");
  }
  std::vector<double> values;
  values.reserve(layout.count * layout.width);
  for (std::size_t i = 0; i < layout.count; ++i) {
    const unsigned char* bytes = buffer.data() + view.byteOffset + layout.offset + i * stride;
    for (std::size_t k = 0; k < layout.width; ++k) {
      values.push_back(type->read(bytes + k * type->size, layout.normalized));
      if (!std::isfinite(values.back()))
        fail(field, fmt::format("element {} is not a finite number", i));
    }
  }
  return values;
}

std::vector<double> File::numbers(int accessor, std::size_t width) const {
  const auto& source = model_.accessors[index(accessor, model_.accessors.size(), "accessors")];
  const std::string field = fmt::format("accessors[{}]", accessor);
  if (tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type)) !=
      static_cast<int>(width)) {
    fail(field, fmt::format("the accessor's elements must have {}", counted(width, "component")));
  }
  Layout layout{source.bufferView,    source.byteOffset, source.count, width,
                source.componentType, source.normalized};
  if (layout.view < 0 && layout.count > max_implicit_elements)
    fail(field, "the accessor has no data");
  std::vector<double> values =
      layout.view < 0 ? std::vector<double>(layout.count * width) : decode(layout, field);
  if (!source.sparse.isSparse) return values;

  const auto& sparse = source.sparse;
  layout.view = sparse.values.bufferView;
  layout.offset = static_cast<std::size_t>(sparse.values.byteOffset);
  layout.count = static_cast<std::size_t>(sparse.count);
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
