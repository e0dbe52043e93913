#include "assets/gltf/restate.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/numbers.h"

namespace hitcheck::gltf {
namespace {

/// Of a repeated key it keeps the first, which is the one that was checked.
nlohmann::json plain_json(Value value) {
  if (value.is_array()) {
    nlohmann::json array = nlohmann::json::array();
    for (const Value item : value) array.push_back(plain_json(item));
    return array;
  }
  if (value.is_object()) {
    nlohmann::json object = nlohmann::json::object();
    for (const Value item : value) {
      if (item.key() != "extras") object.emplace(item.key(), plain_json(item));
    }
    return object;
  }
  if (value.kind() == ValueKind::string) return value.text();
  if (value.kind() == ValueKind::boolean) return value.text() == "true";
  const auto number = parse_number(value.text());
  if (!number) return nullptr;
  if (*number >= 0 && *number < 0x1p53 && *number == std::floor(*number))
    return static_cast<std::uint64_t>(*number);
  return *number;
}

/// Calls `visit` for each object in the array `key` of an object.
template <class Visit>
void for_each_in(nlohmann::json& owner, const char* key, Visit visit) {
  if (!owner.contains(key) || !owner[key].is_array()) return;
  for (nlohmann::json& item : owner[key]) {
    if (item.is_object()) visit(item);
  }
}

void restate_indices(nlohmann::json& primitive) {
  if (!primitive["attributes"].is_object()) return;
  primitive["attributes"].erase(indices_attribute);
  if (!primitive.contains("indices")) return;
  primitive["attributes"][indices_attribute] = primitive["indices"];
  primitive.erase("indices");
}

/// A KHR_animation_pointer into a node becomes that node and a path, as in any channel. Any other
/// pointer becomes the path of node -1, as tinygltf drops a channel that has no node.
void restate_target(nlohmann::json& channel) {
  static const nlohmann::json::json_pointer at("/target/extensions/KHR_animation_pointer/pointer");
  if (!channel.contains(at) || !channel[at].is_string() || channel["target"].contains("node"))
    return;
  const auto pointer = channel[at].get<std::string>();
  constexpr std::string_view nodes = "/nodes/";
  const std::size_t slash = pointer.find('/', nodes.size());
  const std::int64_t node =
      pointer.starts_with(nodes) && slash != std::string::npos
          ? parse_integer(pointer.substr(nodes.size(), slash - nodes.size())).value_or(-1)
          : -1;
  channel["target"] = {
      {"node", std::clamp<std::int64_t>(node, -1, std::numeric_limits<int>::max())},
      {"path", node < 0 ? pointer : pointer.substr(slash + 1)}};
}

}  // namespace

std::string restate(Value root) {
  nlohmann::json json{{"asset", {{"version", "2.0"}}}};
  for (const char* key : {"scene", "scenes", "nodes", "meshes", "skins", "animations", "accessors",
                          "bufferViews", "extensionsRequired"}) {
    if (const Value part = root.member(key)) json[key] = plain_json(part);
  }
  for_each_in(json, "meshes",
              [](nlohmann::json& mesh) { for_each_in(mesh, "primitives", restate_indices); });
  for_each_in(json, "animations",
              [](nlohmann::json& clip) { for_each_in(clip, "channels", restate_target); });
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace hitcheck::gltf
