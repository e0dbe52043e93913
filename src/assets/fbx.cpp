// Assimp converts neither the axes nor the unit, so both are taken from the file's header here. Its
// helper nodes for pivots are kept, since Maya's animations go wrong without them.
#include "assets/fbx.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include "core/setting.h"
#include "core/text.h"

namespace hitcheck {
namespace {

template <class Item>
std::span<Item> list_of(Item* items, unsigned count) {
  return {items, items == nullptr ? 0 : count};
}

class FbxReader {
 public:
  FbxReader(const FileRef& file, const aiScene& scene, std::optional<double> unit)
      : file_(file), scene_(scene) {
    unit_ = unit.value_or(header("UnitScaleFactor", 1));
    const auto axis = [&](const std::string& key, int usual) {
      const double index = header(key, usual);
      return Vec3{index == 0 ? 1.0 : 0.0, index == 1 ? 1.0 : 0.0, index == 2 ? 1.0 : 0.0} *
             (header(key + "Sign", 1) < 0 ? -1 : 1);
    };
    to_engine_ = Axes{axis("CoordAxis", 0), axis("FrontAxis", 2), axis("UpAxis", 1)}.transposed();
    if (to_engine_.determinant() == 0 || !(unit_ > 0))
      fail("the header's axes or unit make no sense");
  }

  SceneFile read(ScenePart part) {
    model_.unit = unit_;
    // The root is Assimp's own, and newer versions put their conversion of the axes into it.
    for (const aiNode* child : list_of(scene_.mRootNode->mChildren, scene_.mRootNode->mNumChildren))
      add_node(*child, std::nullopt, {}, part);
    if (part == ScenePart::animation) {
      for (const aiAnimation* animation : list_of(scene_.mAnimations, scene_.mNumAnimations))
        add_clip(*animation);
    }
    return std::move(model_);
  }

 private:
  [[noreturn]] void fail(std::string message) const {
    throw InputError(rules::bad_asset, file_.place(), std::move(message),
                     "The file is damaged. Export it again.");
  }

  [[nodiscard]] double header(const std::string& key, double fallback) const {
    const aiMetadata* header = scene_.mMetaData;
    if (std::int32_t whole = 0; header != nullptr && header->Get(key, whole)) return whole;
    if (float single = 0; header != nullptr && header->Get(key, single)) return single;
    if (double twice = 0; header != nullptr && header->Get(key, twice)) return twice;
    return fallback;
  }

  [[nodiscard]] Vec3 vector(const aiVector3D& v, double scale = 1) const {
    const Vec3 result = to_engine_ * Vec3{v.x, v.y, v.z} * scale;
    if (!(length(result) <= Bounds::largest))
      fail("a value is not finite, or lies more than 10,000 km out");
    return result;
  }

  [[nodiscard]] Quat rotation(const aiQuaternion& q) const {
    const Quat result{vector({q.x, q.y, q.z}) * to_engine_.determinant(), q.w};
    if (!(length(result) > 1e-6 && length(result) < 1e6))
      fail("a rotation is all zeros, or not finite");
    return normalized(result);
  }

  /// A scale follows its axis, but not that axis's sign.
  [[nodiscard]] Vec3 scale(const aiVector3D& s) const {
    const Vec3 moved = vector(s);
    const Vec3 signs = to_engine_ * Vec3{1, 1, 1};
    return {moved.x * signs.x, moved.y * signs.y, moved.z * signs.z};
  }

  [[nodiscard]] MeshPtr mesh_of(const aiNode& node) const {
    Mesh mesh;
    for (const unsigned index : list_of(node.mMeshes, node.mNumMeshes)) {
      const aiMesh& source = *scene_.mMeshes[index];
      const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
      for (const aiVector3D& vertex : list_of(source.mVertices, source.mNumVertices))
        mesh.vertices.push_back(vector(vertex, unit_));
      for (const aiFace& face : list_of(source.mFaces, source.mNumFaces)) {
        std::vector<std::uint32_t> corners;
        for (const unsigned corner : list_of(face.mIndices, face.mNumIndices)) {
          if (corner >= source.mNumVertices) fail("a face uses a vertex that is not there");
          corners.push_back(first + corner);
        }
        if (to_engine_.determinant() < 0) std::ranges::reverse(corners);
        mesh.add_polygon(corners);
      }
    }
    return std::make_shared<const Mesh>(std::move(mesh));
  }

  void add_node(const aiNode& node, std::optional<std::size_t> parent, const Transform& above,
                ScenePart part) {
    const aiMatrix4x4& m = node.mTransformation;
    const Axes columns{vector({m.a1, m.b1, m.c1}), vector({m.a2, m.b2, m.c2}),
                       vector({m.a3, m.b3, m.c3})};
    const Transform local{columns * to_engine_.transposed(), vector({m.a4, m.b4, m.c4}, unit_)};
    const std::size_t index = model_.nodes.size();
    const std::string name = printable(node.mName.C_Str());
    model_.nodes.push_back({name, parent, NodeMotion::held(local)});
    by_name_.try_emplace(name, index);
    if (part == ScenePart::meshes) {
      if (const MeshPtr mesh = mesh_of(node); !mesh->faces.empty())
        model_.meshes.push_back({name, mesh, above * local});
    }
    for (const aiNode* child : list_of(node.mChildren, node.mNumChildren))
      add_node(*child, index, above * local, part);
  }

  template <class Key, class Source, class Convert>
  void read_track(Track<Key>& track, std::span<Source> keys, double ticks_per_second,
                  Convert convert) const {
    if (keys.empty()) return;
    track = {};
    for (const Source& key : keys) {
      track.times.push_back(key.mTime / ticks_per_second);
      track.values.push_back(convert(key.mValue));
      if (!std::isfinite(track.times.back())) fail("a key's time is not finite");
    }
    if (!std::ranges::is_sorted(track.times)) fail("a track's times do not rise");
  }

  void add_clip(const aiAnimation& animation) {
    Clip clip{printable(animation.mName.C_Str())};
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 30;
    for (const aiNodeAnim* channel : list_of(animation.mChannels, animation.mNumChannels)) {
      const auto node = by_name_.find(printable(channel->mNodeName.C_Str()));
      if (node == by_name_.end()) continue;
      NodeMotion& motion = clip.motions[node->second] = model_.nodes[node->second].rest;
      read_track(motion.translation, list_of(channel->mPositionKeys, channel->mNumPositionKeys),
                 rate, [&](const aiVector3D& v) { return vector(v, unit_); });
      read_track(motion.rotation, list_of(channel->mRotationKeys, channel->mNumRotationKeys), rate,
                 [&](const aiQuaternion& q) { return rotation(q); });
      read_track(motion.scale, list_of(channel->mScalingKeys, channel->mNumScalingKeys), rate,
                 [&](const aiVector3D& s) { return scale(s); });
      clip.duration = std::max(clip.duration, motion.last_key());
    }
    model_.clips.push_back(std::move(clip));
  }

  const FileRef& file_;
  const aiScene& scene_;
  Axes to_engine_;
  double unit_ = 1;
  SceneFile model_;
  std::map<std::string, std::size_t> by_name_;
};

}  // namespace

SceneFile read_fbx(const Loader& loader, const FileRef& file, ScenePart part,
                   std::optional<double> unit) {
  const std::string bytes = loader.bytes(file);
  Assimp::Importer importer;
  // Assimp tries its other readers on a file that is not what its name says.
  const bool is_fbx =
      bytes.starts_with("Kaydara FBX") || bytes.find("FBXHeaderExtension") != std::string::npos;
  const aiScene* scene =
      is_fbx ? importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "fbx") : nullptr;
  if (scene == nullptr || scene->mRootNode == nullptr) {
    throw InputError(rules::bad_asset, file.place(),
                     is_fbx ? "the FBX cannot be read: " + shorten(importer.GetErrorString(), 200)
                            : "the file does not start as FBX does",
                     "It may be cut short. Export it again, as FBX 2013 or later.");
  }
  return FbxReader(file, *scene, unit).read(part);
}

}  // namespace hitcheck
