#include "unreal/animation/animation_asset.h"

#include "unreal/export_reader.h"
#include "unreal/owned_objects.h"

namespace hitcheck {
namespace {

/// FAnimLinkableElement. Before links, the time was a member named `old_name`.
double linked_time(const StructValue& link, std::string_view old_name) {
  const double value = member_number(link, "LinkValue", member_number(link, old_name));
  const std::string method = member_name(link, "LinkMethod");
  if (method != "Relative" && method != "Proportional") return value;
  return member_number(link, "SegmentBeginTime") +
         value * (method == "Relative" ? 1 : member_number(link, "SegmentLength"));
}

NotifyEvent read_notify_event(ExportReader& exports, const StructValue& stored) {
  const double time = linked_time(stored, "DisplayTime");
  NotifyEvent event{.name = member_name(stored, "NotifyName"),
                    .start = time + member_number(stored, "TriggerTimeOffset"),
                    .chance = member_number(stored, "NotifyTriggerChance", 1),
                    .on_dedicated_server = member_flag(stored, "bTriggerOnDedicatedServer", true)};
  const PackageObject* object = exports.target_of(stored.find("NotifyStateClass"));
  if (object != nullptr) {
    const double duration = stored.find("EndLink") == nullptr
                                ? member_number(stored, "Duration")
                                : linked_time(member_struct(stored, "EndLink"), "") - time;
    event.end =
        event.start + std::max(duration + member_number(stored, "EndTriggerTimeOffset"), 0.0);
  } else {
    object = exports.target_of(stored.find("Notify"));
  }
  if (object == nullptr) return event;
  event.class_path = exports.package().object_path(object->class_index);
  event.properties =
      OwnedObjects(exports.asset(), exports.budget()).read(*object, event.class_path);
  return event;
}

SlotTrack read_slot_track(std::string name, const StructValue& track) {
  SlotTrack slot{std::move(name)};
  for (const StructValue* segment : member_structs(track, "AnimSegments")) {
    slot.segments.push_back(
        {member_name(*segment, "AnimReference"), member_number(*segment, "StartPos"),
         member_number(*segment, "AnimStartTime"), member_number(*segment, "AnimEndTime"),
         member_number(*segment, "AnimPlayRate", 1),
         static_cast<int>(member_number(*segment, "LoopingCount", 1))});
  }
  return slot;
}

void read_montage_parts(const StructValue& values, AnimationAsset& animation) {
  constexpr double usual_blend = 0.25;
  const auto blend = [&](const std::string& name) {
    return member_number(member_struct(values, name), "BlendTime",
                         member_number(values, name + "Time", usual_blend));
  };
  animation.blend_in = blend("BlendIn");
  animation.blend_out = blend("BlendOut");
  for (const StructValue* slot : member_structs(values, "SlotAnimTracks"))
    animation.slots.push_back(
        read_slot_track(member_name(*slot, "SlotName"), member_struct(*slot, "AnimTrack")));
  for (const StructValue* section : member_structs(values, "CompositeSections")) {
    animation.sections.push_back({member_name(*section, "SectionName"),
                                  linked_time(*section, "StartTime"),
                                  member_name(*section, "NextSectionName")});
  }
  std::ranges::stable_sort(animation.sections, {}, &MontageSection::start);
}

}  // namespace

bool is_animation_class(std::string_view class_name) {
  return class_name == "AnimMontage" || class_name == "AnimComposite" ||
         class_name == "AnimSequence";
}

AnimationAssetPtr load_animation_asset(const Loader& loader, const FileRef& file) {
  return loader.once<AnimationAsset>(file, "animation asset", [&] {
    const AssetFile asset(loader, file);
    ExportReader exports(asset);
    const PackageObject& object = require_class(
        asset, {"AnimMontage", "AnimComposite", "AnimSequence"}, "a montage or a sequence");
    AnimationAsset animation{file, object.class_name};
    blame_asset(file, [&] {
      const StructValue values = exports.read(object).values;
      animation.length = std::max(member_number(values, "SequenceLength"), 0.0);
      animation.rate_scale = member_number(values, "RateScale", 1);
      animation.skeleton_path = member_name(values, "Skeleton");
      animation.root_motion = member_flag(values, "bEnableRootMotion");
      for (const StructValue* event : member_structs(values, "Notifies"))
        animation.notifies.push_back(read_notify_event(exports, *event));
      if (object.class_name == "AnimMontage") read_montage_parts(values, animation);
      if (object.class_name == "AnimComposite")
        animation.slots = {read_slot_track("", member_struct(values, "AnimationTrack"))};
    });
    return animation;
  });
}

}  // namespace hitcheck
