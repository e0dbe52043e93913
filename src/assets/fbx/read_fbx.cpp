#include "assets/fbx/read_fbx.h"

#include "assets/fbx/bake.h"
#include "assets/fbx/binary_records.h"
#include "assets/fbx/meshes.h"
#include "assets/fbx/rigging.h"
#include "assets/fbx/sampled_frames.h"
#include "assets/fbx/skins.h"
#include "assets/fbx/text_records.h"
#include "core/setting.h"
#include "core/wording.h"

namespace hitcheck::fbx {
namespace {

/// Centimetres. The coarse one needs a fifth of the keys.
constexpr double fine_error = 0.04;
constexpr double coarse_error = 1;

constexpr Omission coarse_takes{
    "there is too much motion to follow closely, so poses may be 1 cm off in these clips",
    "Export fewer or shorter clips to each file."};

std::unique_ptr<const RecordFile> read_records(std::string bytes, const FileRef& file) {
  if (is_binary_fbx(bytes)) return read_binary_records(std::move(bytes), file.place());
  auto source = std::make_shared<const Source>(file, decode_text(std::move(bytes)));
  if (source->text().find("FBXHeaderExtension") == std::string_view::npos) {
    throw InputError(
        rules::bad_asset, file.place(), "the file does not start as FBX does",
        "It may be cut short. Export it again, with a version from FBX 2011 to FBX 2020.");
  }
  return read_text_records(std::move(source));
}

/// Nothing if it takes more than `most_keys`.
std::optional<SceneFile> baked_scene(const BakeInput& input, std::span<const Take> takes,
                                     double most_keys) {
  SceneFile scene{.nodes = skeleton_at_rest(input.nodes, input.space), .unit = input.space.unit};
  std::vector<Inheritance> kinds;
  for (const ModelNode& node : input.nodes) kinds.push_back(node.inheritance);
  try {
    KeyBudget budget(most_keys);
    for (const Take& take : takes) scene.clips.push_back(bake_take(input, take, budget));
    apply_inheritance(kinds, scene.nodes, scene.clips, budget);
  } catch (const TooManyKeys&) {
    return std::nullopt;
  }
  return scene;
}

void check_extent(const SceneFile& scene, const FileRef& file) {
  const auto check = [&](std::size_t node, const NodeMotion& motion) {
    const auto is_near = [](auto value) { return length(value) <= Bounds::largest; };
    if (std::ranges::all_of(motion.translation.values, is_near) &&
        std::ranges::all_of(motion.rotation.values, is_near) &&
        std::ranges::all_of(motion.scale.values, is_near))
      return;
    const std::string& name = scene.nodes[node].name;
    throw InputError(rules::bad_asset, file.place(),
                     (name.empty() ? "a node" : quote(name)) + " goes more than 10,000 km out",
                     std::string(damage_hint));
  };
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) check(node, scene.nodes[node].rest);
  for (const Clip& clip : scene.clips) {
    for (const auto& [node, motion] : clip.motions) check(node, motion);
  }
}

SceneFile read_scene(std::string bytes, const FileRef& file, ScenePart part,
                     std::optional<double> unit) {
  // A key takes up to 40 bytes.
  const double most_keys = std::min(500'000 + 16 * static_cast<double>(bytes.size()), 8e6);
  const auto records = read_records(std::move(bytes), file);
  const Objects objects(*records);
  check_skins(objects);
  const Space space = read_space(objects, unit);
  Omissions omissions;
  const std::vector<ModelNode> nodes = read_nodes(objects, omissions);
  const std::vector<Take> takes =
      part == ScenePart::animation ? read_takes(objects, nodes, omissions) : std::vector<Take>();

  const double frame = read_frame_length(objects);
  std::optional<SceneFile> scene = baked_scene({nodes, space, frame, fine_error}, takes, most_keys);
  if (!scene) {
    for (const Take& take : takes) omissions.add(coarse_takes, take.name);
    scene = baked_scene({nodes, space, frame, coarse_error}, takes, most_keys);
  }
  if (!scene) {
    throw InputError(
        rules::bad_asset, file.place(),
        "the file's motion needs more than " + counted(static_cast<std::size_t>(most_keys), "key"),
        "Unless it is damaged, export fewer or shorter clips to each file.");
  }
  check_extent(*scene, file);
  if (part == ScenePart::meshes)
    scene->meshes = read_meshes(objects, nodes, scene->nodes, space, omissions);
  note_rigging(objects, nodes, takes, omissions);
  scene->findings = omissions.findings(file.place());
  return std::move(*scene);
}

}  // namespace
}  // namespace hitcheck::fbx

namespace hitcheck {

SceneFile read_fbx(const Loader& loader, const FileRef& file, ScenePart part,
                   std::optional<double> unit) {
  return fbx::read_scene(loader.bytes(file), file, part, unit);
}

}  // namespace hitcheck
