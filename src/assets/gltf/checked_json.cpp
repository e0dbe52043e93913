#include "assets/gltf/checked_json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "core/json_reader.h"
#include "core/numbers.h"
#include "core/setting.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

constexpr std::size_t glb_json_start = 20;

[[noreturn]] void refuse(Place place, std::string message, std::string hint) {
  throw InputError(rules::bad_asset, std::move(place), std::move(message), std::move(hint));
}

/// The chunk that follows the JSON, if it is the binary one. A buffer's length shows if it is
/// short.
std::string_view binary_chunk(std::string_view rest) {
  std::uint32_t length = 0;
  if (rest.size() < 8 || rest.substr(4, 4) != std::string_view("BIN\0", 4)) return {};
  std::memcpy(&length, rest.data(), sizeof length);
  return rest.substr(8, length);
}

std::string_view json_chunk(const FileRef& file, std::string_view bytes) {
  std::array<std::uint32_t, 5>
      header{};  // Magic, version, length, and the first chunk's length and type.
  if (bytes.size() >= sizeof header) std::memcpy(header.data(), bytes.data(), sizeof header);
  if (bytes.size() <
      std::max<std::size_t>({sizeof header, header[2], glb_json_start + header[3]})) {
    refuse(file.place(),
           fmt::format("the file is cut short after {}", counted(bytes.size(), "byte")),
           "Copy or export it again.");
  }
  if (header[1] != 2) {
    refuse(file.place(), fmt::format("this is GLB version {}", header[1]),
           "Export it as glTF 2.0.");
  }
  return bytes.substr(glb_json_start, header[3]);
}

void check_extensions(Value root) {
  constexpr std::array<std::string_view, 7> read{
      "KHR_node_visibility",       "KHR_animation_pointer",   "KHR_mesh_quantization",
      "EXT_mesh_gpu_instancing",   "EXT_meshopt_compression", "KHR_meshopt_compression",
      "KHR_draco_mesh_compression"};
  // Parts of the names of those that change no shape or motion.
  constexpr std::array<std::string_view, 10> harmless{
      "texture", "material", "light",         "image",        "technique",
      "audio",   "xmp",      "selectability", "hoverability", "single_root"};
  for (const Value required : root.member("extensionsRequired")) {
    const std::string_view name = required.text();
    const auto is_part = [&](std::string_view word) {
      return name.find(word) != std::string_view::npos;
    };
    if (std::ranges::count(read, name) != 0 || std::ranges::any_of(harmless, is_part)) continue;
    refuse(
        required.place(),
        fmt::format("the file needs the extension {}, which hitcheck cannot decode", quote(name)),
        "Export it without that extension.");
  }
}

/// glTF lets a whole number be written as 2.0 or 2e0.
bool is_whole(Value value) {
  const double number = parse_number(value.text()).value_or(-1);
  return value.kind() == ValueKind::number && number >= 0 && number == std::floor(number) &&
         number <= std::numeric_limits<std::int32_t>::max();
}

/// `count` is that of an array of numbers; without it the value is one index, size or code.
void check_numbers(Value root, Value value, std::optional<std::size_t> count) {
  if (!value) return;
  const auto is_number = [](Value item) {
    const auto number = parse_number(item.text());
    return item.kind() == ValueKind::number && number && std::abs(*number) <= Bounds::largest;
  };
  if (count ? value.is_array() && value.size() == *count &&
                  std::all_of(value.begin(), value.end(), is_number)
            : is_whole(value)) {
    return;
  }
  Place place = value.place();
  place.field = root.path_to(value);
  const std::string message =
      fmt::format("{} must be {}", place.field,
                  count ? counted(*count, "number") + " up to 1e9" : "a whole number from 0");
  refuse(std::move(place), message, export_again);
}

void check_types(Value root) {
  const auto whole = [&](Value owner, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) check_numbers(root, owner.member(key), std::nullopt);
  };
  const auto indices = [&](Value list) {
    for (const Value item : list) check_numbers(root, item, std::nullopt);
  };
  const auto weights = [&](Value owner) {
    check_numbers(root, owner.member("weights"), owner.member("weights").size());
  };
  whole(root, {"scene"});
  for (const Value scene : root.member("scenes")) indices(scene.member("nodes"));
  for (const Value node : root.member("nodes")) {
    check_numbers(root, node.member("translation"), 3);
    check_numbers(root, node.member("rotation"), 4);
    check_numbers(root, node.member("scale"), 3);
    check_numbers(root, node.member("matrix"), 16);
    whole(node, {"mesh", "skin"});
    weights(node);
    indices(node.member("children"));
    indices(node.member("extensions").member("EXT_mesh_gpu_instancing").member("attributes"));
  }
  for (const Value mesh : root.member("meshes")) {
    weights(mesh);
    for (const Value primitive : mesh.member("primitives")) {
      for (const Value target : primitive.member("targets")) indices(target);
      whole(primitive, {"indices", "mode"});
      indices(primitive.member("attributes"));
      const Value packed = primitive.member("extensions").member("KHR_draco_mesh_compression");
      whole(packed, {"bufferView"});
      indices(packed.member("attributes"));
    }
  }
  for (const Value skin : root.member("skins")) {
    whole(skin, {"inverseBindMatrices"});
    indices(skin.member("joints"));
  }
  for (const Value accessor : root.member("accessors")) {
    whole(accessor, {"bufferView", "byteOffset", "count"});
    for (const Value part : accessor.member("sparse")) whole(part, {"bufferView", "byteOffset"});
  }
  for (const Value view : root.member("bufferViews")) {
    whole(view, {"byteOffset", "byteStride"});
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"})
      whole(view.member("extensions").member(name),
            {"buffer", "byteOffset", "byteLength", "byteStride", "count"});
  }
  for (const Value buffer : root.member("buffers")) whole(buffer, {"byteLength"});
  for (const Value animation : root.member("animations")) {
    for (const Value channel : animation.member("channels")) {
      whole(channel, {"sampler"});
      whole(channel.member("target"), {"node"});
    }
  }
}

}  // namespace

CheckedJson read_checked_json(const Loader& loader, const FileRef& file) {
  const std::string bytes = loader.bytes(file);
  const bool binary = bytes.starts_with("glTF");
  if (!binary && file.extension() == ".glb") {
    refuse(file.place(),
           bytes.empty() ? "the file is empty" : "the file does not start as a GLB file does",
           "Export it again as binary glTF.");
  }
  const std::string_view chunk = binary ? json_chunk(file, bytes) : std::string_view();
  const auto source = std::make_shared<const Source>(
      file, binary ? DecodedText{std::string(chunk)} : decode_text(bytes));
  const ParsedJson parsed = parse_json(source);
  const Value root = parsed.document->root();
  if (!root.member("asset").member("version").text().starts_with('2')) {
    refuse(root.place(), "the file does not say that it is glTF 2", "Export it as glTF 2.0.");
  }
  if (parsed.first_non_standard_token) {
    refuse(source->place(*parsed.first_non_standard_token),
           "glTF allows no comments or trailing commas", "Remove it.");
  }
  check_extensions(root);
  check_types(root);
  if (!binary) return {parsed.document, {}};
  return {parsed.document,
          std::string(binary_chunk(std::string_view(bytes).substr(glb_json_start + chunk.size())))};
}

std::size_t whole_number(Value value) {
  return static_cast<std::size_t>(parse_number(value.text()).value_or(0));
}

}  // namespace hitcheck::gltf
