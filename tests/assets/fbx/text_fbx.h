// Writes small text FBX files for tests. Their Y is up, and their unit is 1 cm.
#pragma once

#include <bit>

#include <fmt/format.h>

#include "assets/scene_file.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// The value of `KeyAttrFlags` for each sort of key.
namespace fbx_key {
inline constexpr int held = 0x2;
inline constexpr int held_next = 0x102;
inline constexpr int linear = 0x4;
inline constexpr int automatic = 0x108;
inline constexpr int clamped = 0x6108;
inline constexpr int tcb = 0x208;
inline constexpr int user = 0x408;
inline constexpr int weighted = 0x3000C08;
}  // namespace fbx_key

struct FbxCurve {
  std::vector<double> times;
  std::vector<double> values;
  int flags = fbx_key::linear;
  std::array<float, 4> data{};  ///< Of every key.
  std::string more;             ///< Further records.
};

inline std::string fbx_number(std::string_view name, double value) {
  return fmt::format("P: \"{}\", \"\", \"\", \"\",{}\n", name, value);
}

inline std::string fbx_vector(std::string_view name, Vec3 v) {
  return fmt::format("P: \"{}\", \"\", \"\", \"\",{},{},{}\n", name, v.x, v.y, v.z);
}

/// Each member that adds an object gives its id. The scene's root is 0.
class TextFbx {
 public:
  static constexpr double ticks = 46'186'158'000;

  int add(std::string_view type, std::string_view name, std::string_view subtype,
          const std::string& properties = "", const std::string& more = "") {
    objects_ += fmt::format("{0}: {1}, \"{0}::{2}\", \"{3}\" {{\nProperties70: {{\n{4}}}\n{5}}}\n",
                            type, ++last_id_, name, subtype, properties, more);
    return last_id_;
  }

  void connect(int part, int owner, std::string_view property = "") {
    connections_ += property.empty()
                        ? fmt::format("C: \"OO\",{},{}\n", part, owner)
                        : fmt::format("C: \"OP\",{},{},\"{}\"\n", part, owner, property);
  }

  int node(std::string_view name, int parent, const std::string& properties = "") {
    connect(add("Model", name, "Null", properties), parent);
    return last_id_;
  }

  /// A triangle with corners at the origin, and 1 along X and along Y.
  int triangle(int model) {
    connect(
        add("Geometry", "", "Mesh", "",
            "Vertices: *9 {\na: 0,0,0,1,0,0,0,1,0\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"),
        model);
    return last_id_;
  }

  /// Starts a take, with a base layer that `key` then adds to.
  void take(std::string_view name, double start, double stop) {
    stack_ = add("AnimationStack", name, "",
                 fbx_number("LocalStart", start * ticks) + fbx_number("LocalStop", stop * ticks));
    layer();
  }

  int layer(const std::string& properties = "") {
    connect(layer_ = add("AnimationLayer", "Layer", "", properties), stack_);
    return layer_;
  }

  /// `axes` has a letter for each component that follows the curve.
  void key(int target, std::string_view property, std::string_view axes, const FbxCurve& curve) {
    const int channel = add("AnimationCurveNode", "", "");
    connect(channel, layer_);
    connect(channel, target, property);
    std::vector<std::int64_t> times;
    times.reserve(curve.times.size());
    for (const double time : curve.times) times.push_back(std::llround(time * ticks));
    const int id = add(
        "AnimationCurve", "", "", "",
        fmt::format("KeyTime: *{0} {{\na: {1}\n}}\nKeyValueFloat: *{0} {{\na: {2}\n}}\n"
                    "KeyAttrFlags: *1 {{\na: {3}\n}}\nKeyAttrDataFloat: *4 {{\na: {4}\n}}\n"
                    "KeyAttrRefCount: *1 {{\na: {0}\n}}\n{5}",
                    times.size(), fmt::join(times, ","), fmt::join(curve.values, ","), curve.flags,
                    fmt::join(std::bit_cast<std::array<std::int32_t, 4>>(curve.data), ","),
                    curve.more));
    for (const char axis : axes) connect(id, channel, std::string("d|") + axis);
  }

  /// `sections` go before the objects.
  [[nodiscard]] std::string text(const std::string& sections = "") const {
    return "FBXHeaderExtension: {\nFBXVersion: 7500\n}\n" + sections + "Objects: {\n" + objects_ +
           "}\nConnections: {\n" + connections_ + "}\n";
  }

 private:
  std::string objects_;
  std::string connections_;
  int last_id_ = 0;
  int stack_ = 0;
  int layer_ = 0;
};

inline SceneFile fbx_scene(std::string_view bytes, ScenePart part = ScenePart::animation) {
  return *load_scene_file(Loader(), Workspace().write("t.fbx", bytes), part);
}

/// Where a node is in engine space. With no `clip`, it is at rest.
inline Vec3 node_origin(const SceneFile& scene, std::string_view name, const Clip* clip,
                        double time) {
  const auto found = std::ranges::find(scene.nodes, name, &Node::name);
  REQUIRE(found != scene.nodes.end());
  Vec3 point;
  for (std::optional node = static_cast<std::size_t>(found - scene.nodes.begin()); node;
       node = scene.nodes[*node].parent) {
    const bool keyed = clip != nullptr && clip->motions.contains(*node);
    point = (keyed ? clip->motions.at(*node) : scene.nodes[*node].rest).at(time) * point;
  }
  return point;
}

/// The same in the first clip, if there is one, and along the axes of a `TextFbx`.
inline Vec3 fbx_origin(const SceneFile& scene, std::string_view name, double time = 0) {
  const Vec3 point =
      node_origin(scene, name, scene.clips.empty() ? nullptr : scene.clips.data(), time);
  return {point.x, point.z, point.y};
}

}  // namespace hitcheck::test
