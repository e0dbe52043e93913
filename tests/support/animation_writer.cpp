#include "support/animation_writer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitcheck::test {
namespace {

std::string floats_of(Vec3 vector) {
  return bytes_of(static_cast<float>(vector.x), static_cast<float>(vector.y),
                  static_cast<float>(vector.z));
}

struct PartWriter : AssetWriter {
  PartWriter() : AssetWriter(false) {}

  std::string real(const std::string& field, float value) {
    return tag(field, {"Float"}, bytes_of(value));
  }
  std::string named(const std::string& field, const std::string& value) {
    return value.empty() ? "" : tag(field, {"Name"}, name(value));
  }
  std::string vector(const std::string& field, Vec3 value) {
    return tag(field, {"Struct", {{"Vector"}}}, floats_of(value));
  }
  std::string inner(const std::string& field, const std::string& type, const std::string& tags) {
    return tag(field, {"Struct", {{type}}}, tags + end());
  }
  std::string references(const std::string& field, const std::vector<std::string>& objects) {
    std::string bytes = bytes_of(static_cast<int>(objects.size()));
    for (const std::string& object : objects) bytes += object;
    return tag(field, {"Array", {{"Object"}}}, bytes);
  }
  /// An object that lies in the package's first.
  std::string part(const std::string& type, const std::string& object, const std::string& tags,
                   int outer = 1) {
    return add_export(import("Class", "/Script/Engine." + type), object, tags, "", bytes_of(0),
                      bytes_of(outer));
  }

  std::string sockets(const std::string& type, const std::string& bone,
                      const std::vector<std::pair<std::string, double>>& places) {
    std::vector<std::string> objects;
    objects.reserve(places.size());
    for (const auto& [socket, y] : places) {
      objects.push_back(part(type, socket,
                             named("SocketName", socket) + named("BoneName", bone) +
                                 vector("RelativeLocation", {0, y, 0}),
                             3));
    }
    return references("Sockets", objects);
  }

  std::string notifies(const std::vector<WrittenNotify>& events) {
    const auto states = static_cast<int>(
        std::ranges::count_if(events, [](const WrittenNotify& event) { return event.end > 0; }));
    std::vector<std::string> items;
    for (const WrittenNotify& event : events) {
      items.push_back(named("NotifyName", event.name) + real("LinkValue", event.time) +
                      real("NotifyTriggerChance", event.chance));
      if (event.end == 0) continue;
      items.back() +=
          tag("NotifyStateClass", {"Object"},
              part(event.name, "State", named("SocketName", event.socket), states + 1)) +
          inner("EndLink", "AnimLinkableElement", real("LinkValue", event.end));
    }
    return events.empty() ? "" : structs("Notifies", "AnimNotifyEvent", items);
  }

  std::string skeleton() { return tag("Skeleton", {"Object"}, import("Skeleton", "SK")); }
};

std::string raw_track(const std::vector<Vec3>& places, const std::vector<double>& yaws) {
  std::string bytes = bytes_of(12, static_cast<int>(places.size()));
  for (const Vec3 place : places) bytes += floats_of(place);
  bytes += bytes_of(16, static_cast<int>(yaws.size()));
  for (const double yaw : yaws) {
    const double half = yaw * std::numbers::pi / 360;
    bytes += floats_of({0, 0, std::sin(half)}) + bytes_of(static_cast<float>(std::cos(half)));
  }
  return bytes + bytes_of(12, 0);
}

}  // namespace

std::string skeleton_asset(bool sockets, const std::string& retargeting, float hand) {
  PartWriter writer;
  std::string tags = sockets ? writer.sockets("SkeletalMeshSocket", "hand_r",
                                              {{"Sword_Base", 10}, {"Sword_Tip", 110}})
                             : "";
  std::vector<std::string> modes;
  for (const std::string& mode : {std::string("Animation"), std::string("Animation"), retargeting})
    modes.push_back(writer.named("TranslationRetargetingMode", mode));
  tags += writer.structs("BoneTree", "BoneNode", modes);
  std::string bones = bytes_of(3);
  int parent = -1;
  for (const char* bone : {"root", "arm", "hand_r"})
    bones += writer.name(bone) + bytes_of(parent++) + stored_string(bone);
  bones += bytes_of(3);
  for (const Vec3 place : {Vec3(), Vec3{0, 0, 100}, Vec3{0, hand, 0}})
    bones += bytes_of(0.0F, 0.0F, 0.0F, 1.0F) + floats_of(place) + floats_of({1, 1, 1});
  return writer.package("Skeleton", tags, bones + bytes_of(0, 0));
}

std::string sequence_asset(const std::vector<WrittenNotify>& notifies, const std::string& flag) {
  PartWriter writer;
  const std::string tags =
      writer.notifies(notifies) + writer.skeleton() + writer.real("SequenceLength", 0.6F) +
      writer.tag("NumFrames", {"Int"}, bytes_of(7)) +
      writer.tag("AnimationTrackNames", {"Array", {{"Name"}}},
                 bytes_of(3) + writer.name("root") + writer.name("arm") + writer.name("hand_r")) +
      (flag.empty() ? "" : writer.tag(flag, {"Bool"}, "true"));
  // With a flag, the root also moves by 10 cm at each key.
  std::vector<Vec3> root(flag.empty() ? 1 : 7);
  for (std::size_t key = 0; key < root.size(); ++key) root[key].y = 10.0 * static_cast<double>(key);
  return writer.package("AnimSequence", tags,
                        std::string(18, '\0') + bytes_of(3) + raw_track(root, {0}) +
                            raw_track({{0, 0, 100}}, {-90, -60, -30, 0, 30, 60, 90}) +
                            raw_track({{0, 50, 0}}, {0}));
}

std::string montage_asset(const std::vector<WrittenNotify>& notifies,
                          const std::vector<WrittenSegment>& segments, float length,
                          float rate_scale) {
  PartWriter writer;
  std::vector<std::string> items;
  items.reserve(segments.size());
  for (const auto& [start, from, to, rate, loops] : segments) {
    items.push_back(
        writer.tag("AnimReference", {"Object"}, writer.import("AnimSequence", "Swing")) +
        writer.real("StartPos", start) + writer.real("AnimStartTime", from) +
        writer.real("AnimEndTime", to) + writer.real("AnimPlayRate", rate) +
        writer.tag("LoopingCount", {"Int"}, bytes_of(loops)));
  }
  const std::string slot =
      writer.named("SlotName", "DefaultSlot") +
      writer.inner("AnimTrack", "AnimTrack", writer.structs("AnimSegments", "AnimSegment", items));
  return writer.package("AnimMontage",
                        writer.notifies(notifies) + writer.skeleton() +
                            writer.real("SequenceLength", length) +
                            writer.real("RateScale", rate_scale) + writer.real("BlendInTime", 0) +
                            writer.real("BlendOutTime", 0) +
                            writer.structs("SlotAnimTracks", "SlotAnimationTrack", {slot}));
}

std::string sword_asset() {
  PartWriter writer;
  return writer.package("StaticMesh",
                        writer.sockets("StaticMeshSocket", "", {{"Start", 20}, {"End", 80}}));
}

std::string actor_asset(const std::string& name, const std::string& parent,
                        const std::vector<WrittenComponent>& components) {
  PartWriter writer;
  writer.add_export(writer.import("Class", "/Script/Engine.Blueprint"), name, "");
  const std::string generated =
      writer.add_export(writer.import("Class", "/Script/Engine.BlueprintGeneratedClass"),
                        name + "_C", "", "", writer.import("Class", parent));
  writer.add_export(generated, "Default__" + name + "_C", "");
  if (parent.ends_with("Character")) {
    writer.part("SkeletalMeshComponent", "CharacterMesh0",
                writer.tag("SkeletalMesh", {"Object"}, writer.import("SkeletalMesh", "SK")) +
                    writer.vector("RelativeLocation", {0, 0, -90}),
                3);
    writer.import("AnimMontage", "AM_Attack");
    writer.part("CharacterMovementComponent", "CharMoveComp", "", 3);
  }
  std::vector<std::string> nodes;
  for (const WrittenComponent& own : components) {
    const std::string values =
        writer.vector("RelativeLocation", own.location) +
        writer.vector("RelativeScale3D", own.scale) +
        (own.mesh.empty()
             ? ""
             : writer.tag("StaticMesh", {"Object"}, writer.import("StaticMesh", own.mesh)));
    // One with no parent is made in C++.
    if (own.parent.empty()) {
      writer.part(own.class_name, own.name, values, 3);
      continue;
    }
    writer.part(own.class_name, own.name + "_GEN_VARIABLE", values, 2);
    nodes.push_back(writer.part("SCS_Node", "Node",
                                writer.named("InternalVariableName", own.name) +
                                    writer.named("AttachToName", own.socket) +
                                    writer.named("ParentComponentOrVariableName", own.parent),
                                2));
  }
  writer.part("SimpleConstructionScript", "Script", writer.references("RootNodes", nodes), 2);
  return writer.package();
}

std::string physics_asset() {
  PartWriter writer;
  const auto body = [&](const std::string& bone, const std::string& list, const std::string& type,
                        const std::string& sizes) {
    return writer.part(
        "SkeletalBodySetup", bone,
        writer.named("BoneName", bone) +
            writer.inner("AggGeom", "KAggregateGeom", writer.structs(list, type, {sizes})),
        3);
  };
  return writer.package(
      "PhysicsAsset",
      writer.references(
          "SkeletalBodySetups",
          {body("arm", "SphereElems", "KSphereElem", writer.real("Radius", 10)),
           body("hand_r", "BoxElems", "KBoxElem",
                writer.real("X", 20) + writer.real("Y", 20) + writer.real("Z", 20))}));
}

}  // namespace hitcheck::test
