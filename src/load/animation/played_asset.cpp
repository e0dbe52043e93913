#include "load/animation/played_asset.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/animation/strikers.h"
#include "unreal/animation/bake_clip.h"
#include "unreal/animation/sequence_keys.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

MeshAssetPtr skeleton_of(const Loader& loader, const AnimationAsset& asset) {
  const auto file = asset_named(loader, asset.file, asset.skeleton_path);
  return file ? load_mesh_asset(loader, *file) : nullptr;
}

MeshAssetPtr body_of(const Loader& loader, const Performer& performer, const ActorClass* character,
                     const MeshAssetPtr& skeleton, const AnimationAsset& asset) {
  MeshAssetPtr body = performer.mesh ? load_mesh_asset(loader, *performer.mesh) : nullptr;
  if (!body && character != nullptr) body = mesh_of_character(loader, *character);
  if (!body) body = skeleton;
  if (body && !body->bones.empty()) return body;
  if (body)
    throw InputError(rules::bad_asset, body->file.place(), "this mesh has no bones",
                     "Name the skeletal mesh that plays the animation, or its skeleton.");
  throw InputError(missing_skeleton(asset));
}

std::optional<std::size_t> guess_socket(const Loader& loader, const PlayedAsset& played) {
  const FileRef& home = played.timeline->asset->file;
  const auto project = UnrealProject::around(loader, home.path);
  std::set<std::string> attached;
  for (const auto& [name, code] : project->code_classes()) {
    for (const CodeComponent& component : code.components) {
      for (const std::string& socket : component.sockets) attached.insert(lower(socket));
    }
  }
  return likely_weapon_socket(
      played.rig,
      class_words(loader, home, played.character ? played.character->chain : ClassChain()),
      attached);
}

bool overlaps(Interval lap, Interval positions) {
  const double slack = positions.size() == 0 ? 1e-6 : 0;
  return lap.high > positions.low - slack && lap.low < positions.high + slack;
}

}  // namespace

MeshAssetPtr mesh_of_character(const Loader& loader, const ActorClass& character) {
  std::string path;
  blame_asset(character.file(), [&] {
    if (character.body() != nullptr) path = character.body()->mesh_path();
  });
  const auto file = asset_named(loader, character.file(), path);
  MeshAssetPtr mesh;
  // Meshes are large, and so are often left in Git LFS.
  const auto fault = fault_of({}, [&] { mesh = file ? load_mesh_asset(loader, *file) : nullptr; });
  if (fault && fault->rule == rules::damaged_asset.id) throw InputError(*fault);
  return mesh;
}

Finding missing_skeleton(const AnimationAsset& asset) {
  return make_finding(
      rules::missing_animation, asset.file.place(),
      fmt::format("its skeleton, {}, is not at hand", package_of(asset.skeleton_path)),
      "Add it to the checkout, or name a skeletal mesh or skeleton with the same bones by --mesh.");
}

Finding missing_lap(const Timeline& timeline, const Lap& lap) {
  if (lap.fault) return *lap.fault;
  return make_finding(
      rules::missing_animation, timeline.asset->file.place(),
      fmt::format("it plays {} from {} to {} s, and that is not at hand", package_of(lap.path),
                  rounded(lap.positions.low, 3), rounded(lap.positions.high, 3)),
      "Add it to the checkout, or export it and give it by --animation.");
}

PlayedAsset::PlayedAsset(const Loader& loader, TimelinePtr played, const Performer& performer)
    : timeline(std::move(played)),
      character(performer.character ? load_actor_class(loader, *performer.character) : nullptr),
      skeleton(skeleton_of(loader, *timeline->asset)),
      body(body_of(loader, performer, character.get(), skeleton, *timeline->asset)),
      rig(*body, skeleton ? std::span(skeleton->sockets) : std::span<const MeshSocket>()),
      loader_(&loader) {
  if (!skeleton) skeleton = body->class_name == "Skeleton" ? body : body->skeleton;
  rig.add_actor_node(mesh_offset(character.get()),
                     std::ranges::any_of(timeline->laps, [&](const Lap& lap) {
                       return lap.animation && lap.animation->root_motion;
                     }));
  if (character) rig.add_character(loader, *character);
  if (performer.weapon) hold(*performer.weapon, performer.weapon_socket);
}

std::size_t PlayedAsset::node_of(const BoneSocket& socket) const {
  return Animation{body->file.shown(), rig.skeleton()}.find(socket).node.value_or(0);
}

void PlayedAsset::hold(const FileRef& held, const BoneSocket& socket) {
  guessed_socket = socket.bone.empty();
  const auto node = guessed_socket ? guess_socket(*loader_, *this) : node_of(socket);
  if (!node) {
    throw InputError(rules::invalid_setting, body->file.place(),
                     "no bone or socket has a name that suggests that it holds a weapon",
                     "Name it with --socket.");
  }
  weapon = held;
  weapon_socket = rig.nodes()[*node].full_name();
  rig.attach(*loader_, held, *node, {quat_of(socket.rotation), socket.offset});
}

Animation PlayedAsset::animation(Interval positions, Interval needed) const {
  std::vector<Lap> laps;
  for (const Lap& lap : timeline->laps) {
    if (!lap.animation && overlaps(lap.positions, needed))
      throw InputError(missing_lap(*timeline, lap));
    if (overlaps(lap.positions, positions)) laps.push_back(lap);
  }
  if (std::ranges::none_of(laps, [](const Lap& lap) { return lap.animation != nullptr; })) {
    throw InputError(laps.empty()
                         ? make_finding(rules::missing_animation, timeline->asset->file.place(),
                                        "it plays no sequence there",
                                        "Give its segments their animations.")
                         : missing_lap(*timeline, laps.front()));
  }
  Animation animation{timeline->asset->file.shown(), rig.skeleton(),
                      bake_clip(*loader_, laps, *body, skeleton.get()), assumptions(laps, needed)};
  animation.rate_scale = timeline->asset->rate_scale;
  animation.clip.name = timeline->asset->file.stem();
  animation.clip.duration = timeline->asset->length;
  return animation;
}

std::vector<Finding> PlayedAsset::assumptions(std::span<const Lap> laps, Interval needed) const {
  std::vector<Finding> findings;
  const auto add = [&](const FileRef& file, std::string message, std::string hint) {
    if (std::ranges::count(findings, message, &Finding::message) == 0)
      findings.push_back(
          make_finding(rules::pose_assumed, file.place(), std::move(message), std::move(hint)));
  };
  const bool retargets =
      skeleton && std::ranges::count(skeleton->retargeting, RetargetMode::animation) <
                      std::ssize(skeleton->retargeting);
  if (body == skeleton && retargets) {
    add(body->file,
        "no mesh is at hand, so the animation is retargeted to the skeleton's own proportions",
        "Name the skeletal mesh that plays it with --mesh, or its character with --character.");
  }
  if (weapon && guessed_socket) {
    add(*weapon,
        fmt::format("no asset says where this weapon is held, so it is put at {}",
                    quote(weapon_socket)),
        "If code attaches it elsewhere, name that socket with --socket.");
  }
  if (!skeleton) {
    add(body->file, "the skeleton is not at hand, so its sockets and its retargeting are left out",
        "Add it to the checkout.");
  }
  for (const Lap& lap : laps) {
    if (!lap.animation || !overlaps(lap.positions, needed)) continue;
    const auto sequence = load_sequence_keys(*loader_, lap.animation->file);
    if (sequence->additive) {
      add(lap.animation->file,
          "this sequence is additive, and is played as it was authored, not over the game's pose",
          "For the game's own poses, record its sockets as CSV and give that by --animation.");
    }
    if (sequence->weighted_tangents) {
      add(lap.animation->file, "the weights of its curves' tangents are left out",
          "Bake its edits to keys in the editor.");
    }
    if (std::ranges::none_of(sequence->tracks, [&](const BoneKeys& track) {
          return body->bone(track.bone).has_value();
        })) {
      add(lap.animation->file, fmt::format("it moves no bone of {}", body->file.stem()),
          "Name the mesh that plays it with --mesh.");
    }
  }
  return findings;
}

}  // namespace hitcheck
