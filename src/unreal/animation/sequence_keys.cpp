#include "unreal/animation/sequence_keys.h"

#include "core/text.h"
#include "unreal/animation/float_curve.h"
#include "unreal/export_reader.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

/// Ten minutes of 300 bones at 30 keys a second, which take 430 MB.
constexpr double most_bone_keys = 5.4e6;

/// Each list has one key, or one for each frame. Scales may have none.
std::vector<BonePose> zipped(std::span<const Vec3> moves, std::span<const Quat> turns,
                             std::span<const Vec3> scales) {
  std::vector<BonePose> keys(std::max({moves.size(), turns.size(), scales.size()}));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (!moves.empty()) keys[i].translation = moves[std::min(i, moves.size() - 1)];
    if (!turns.empty()) keys[i].rotation = turns[std::min(i, turns.size() - 1)];
    if (!scales.empty()) keys[i].scale = scales[std::min(i, scales.size() - 1)];
  }
  return keys;
}

template <class Item>
std::vector<Item> read_bulk(ByteReader& reader, std::size_t size, Item (*read)(ByteReader&)) {
  if (static_cast<std::size_t>(reader.int32()) != size) reader.fail("a key has the wrong size");
  std::vector<Item> items(reader.count(size));
  for (Item& item : items) item = read(reader);
  return items;
}

std::vector<BonePose> read_raw_track(ByteReader& reader) {
  const std::vector<Vec3> moves = read_bulk(reader, 12, read_vector<float>);
  const std::vector<Quat> turns = read_bulk(reader, 16, read_quat<float>);
  return zipped(moves, turns, read_bulk(reader, 12, read_vector<float>));
}

template <class Item>
std::vector<Item> tagged_keys(const StructValue& track, std::string_view name,
                              Item (*read)(const StructValue&)) {
  std::vector<Item> items;
  for (const StructValue* key : member_structs(track, name)) items.push_back(read(*key));
  return items;
}

/// Of translation, of rotation as roll, pitch and yaw, and of scale.
struct PoseCurves {
  std::array<FloatCurve, 9> curves;

  [[nodiscard]] BonePose at(double time) const {
    const auto three = [&](std::size_t first) {
      return Vec3{curves[first].at(time), curves[first + 1].at(time), curves[first + 2].at(time)};
    };
    const Vec3 turn = three(3);
    return {quat_of(Rotator{turn.y, turn.z, turn.x}), three(0), three(6)};
  }
};

class SequenceReader {
 public:
  explicit SequenceReader(ExportReader& exports) : exports_(exports) {}

  SequenceKeys read(const PackageObject& object) {
    Export sequence = exports_.read(object);
    read_settings(sequence.values);
    const PackageObject* model = exports_.target_of(sequence.values.find("DataModelInterface"));
    if (model == nullptr) model = exports_.target_of(sequence.values.find("DataModel"));
    if (model == nullptr) {
      read_raw(sequence);
    } else if (const StructValue values = exports_.read(*model).values;
               model->class_name == "AnimDataModel") {
      read_model(values);
      apply_edits(member_struct(values, "CurveData"));
    } else {
      read_sequencer(values);
      apply_edits(member_struct(values, "LegacyCurveData"));
    }
    std::erase_if(keys_.tracks, [](const BoneKeys& track) { return track.keys.empty(); });
    return std::move(keys_);
  }

 private:
  void read_settings(const StructValue& values) {
    keys_.length = std::max(member_number(values, "SequenceLength"), 0.0);
    keys_.stepped = member_name(values, "Interpolation") == "Step";
    const std::string additive = member_name(values, "AdditiveAnimType");
    keys_.additive = !additive.empty() && additive != "AAT_None";
    keys_.root_motion = member_flag(values, "bEnableRootMotion");
    if (!keys_.root_motion && member_flag(values, "bForceRootLock")) {
      const std::string lock = member_name(values, "RootMotionRootLock");
      keys_.forced_lock = lock == "Zero" ? RootLock::zero : RootLock::reference_pose;
      if (lock == "AnimFirstFrame") keys_.forced_lock = RootLock::first_key;
    }
    keys_.retarget_source = member_name(values, "RetargetSource");
    keys_.retarget_pose = tagged_keys(values, "RetargetSourceAssetReferencePose", pose_of);
  }

  void set_count(double count, std::size_t tracks) {
    if (!(count * static_cast<double>(std::max<std::size_t>(tracks, 1)) <= most_bone_keys))
      throw BadBytes("its frames and bones make more than 5,400,000 keys, which is the limit");
    keys_.count = static_cast<std::size_t>(std::max(count, 1.0));
  }

  void read_raw(Export& sequence) {
    keys_.layout = "raw";
    ByteReader& reader = sequence.tail;
    reader.guid();
    if (!exports_.package().has(custom::no_curve_ids)) {
      const StructValue& curves = member_struct(sequence.values, "RawCurveData");
      reader.take(2 * (std::ssize(member_items(curves, "FloatCurves")) +
                       std::ssize(member_items(curves, "TransformCurves"))));
    }
    reader.take(2);
    const auto names = member_items(sequence.values, "AnimationTrackNames");
    if (reader.count(24) != names.size())
      reader.fail("the tracks and their names differ in number");
    set_count(member_number(sequence.values, "NumFrames"), names.size());
    for (const PropertyValue& name : names)
      keys_.tracks.push_back({scalar_text(name), read_raw_track(reader)});
  }

  void read_model(const StructValue& model) {
    keys_.layout = "model";
    const auto tracks = member_structs(model, "BoneAnimationTracks");
    set_count(member_number(model, "NumberOfKeys"), tracks.size());
    for (const StructValue* track : tracks) {
      BoneKeys& bone = keys_.tracks.emplace_back(BoneKeys{member_name(*track, "Name")});
      if (const auto* native = track->find_as<Undecoded>("InternalTrackData")) {
        ByteReader reader = exports_.bytes_of(*native);
        bone.keys = read_raw_track(reader);
      } else {
        const StructValue& tagged = member_struct(*track, "InternalTrackData");
        bone.keys = zipped(tagged_keys(tagged, "PosKeys", vector_of),
                           tagged_keys(tagged, "RotKeys", rotation_of),
                           tagged_keys(tagged, "ScaleKeys", vector_of));
      }
    }
  }

  /// `axes` gives the three values of one of `names`, and `read` makes a curve of each.
  template <class Axes, class Read>
  PoseCurves pose_curves(const std::array<std::string_view, 3>& names, Axes axes, Read read) {
    PoseCurves pose;
    for (std::size_t i = 0; i < pose.curves.size(); ++i) {
      const std::span<const PropertyValue> three = axes(names[i / 3]);
      if (three.size() != 3) throw BadBytes("a bone does not have three curves of each kind");
      pose.curves[i] = read(three[i % 3], i < 6 ? 0.0 : 1.0);
      keys_.weighted_tangents = keys_.weighted_tangents || pose.curves[i].weighted;
    }
    return pose;
  }

  // The engine evaluates the channels at whole frames only, and blends the poses.
  void read_sequencer(const StructValue& model) {
    constexpr std::string_view ending = "_CONTROL";
    keys_.layout = "sequencer";
    const PackageObject* scene = exports_.target_of(model.find("MovieScene"));
    const PackageObject* section =
        exports_.package().export_of_class("MovieSceneControlRigParameterSection");
    if (scene == nullptr || section == nullptr) throw BadBytes("its keys are not in it");
    const StructValue timing = exports_.read(*scene).values;
    const StructValue& rate = member_struct(timing, "DisplayRate");
    const StructValue values = exports_.read(*section).values;
    const auto bones = member_structs(values, "TransformParameterNamesAndCurves");
    set_count(std::round(keys_.length * member_number(rate, "Numerator", 30) /
                         member_number(rate, "Denominator", 1)) +
                  1,
              bones.size());
    for (const StructValue* bone : bones) {
      const PoseCurves pose = pose_curves(
          {"Translation", "Rotation", "Scale"},
          [&](std::string_view name) { return member_items(*bone, name); },
          [&](const PropertyValue& channel, double fallback) {
            const auto* native = channel.as<Undecoded>();
            if (native == nullptr) throw BadBytes("a bone's channel has an unknown form");
            return read_float_channel(exports_.bytes_of(*native), fallback);
          });
      BoneKeys& track = keys_.tracks.emplace_back(BoneKeys{member_name(*bone, "ParameterName")});
      if (track.bone.ends_with(ending)) track.bone.resize(track.bone.size() - ending.size());
      const bool moves = std::ranges::any_of(
          pose.curves, [](const FloatCurve& curve) { return curve.keys.size() > 1; });
      for (std::size_t frame = 0; frame < (moves ? keys_.count : 1); ++frame)
        track.keys.push_back(pose.at(static_cast<double>(frame)));
    }
  }

  [[nodiscard]] std::string curve_name(const StructValue& curve) const {
    const auto* smart_name = curve.find_as<Undecoded>("Name");
    if (curve.find("CurveName") != nullptr || smart_name == nullptr)
      return member_name(curve, "CurveName");
    ByteReader reader = exports_.bytes_of(*smart_name);
    return exports_.package().name(reader);
  }

  /// At each key, an edit is a child under its bone's transform.
  void apply_edits(const StructValue& curve_data) {
    constexpr int disabled = 0x40;
    const auto curves = member_structs(curve_data, "TransformCurves");
    set_count(static_cast<double>(keys_.count), curves.size());
    for (const StructValue* curve : curves) {
      const std::string name = curve_name(*curve);
      const auto track = std::ranges::find_if(
          keys_.tracks, [&](const BoneKeys& own) { return equal_ignoring_case(own.bone, name); });
      if (track == keys_.tracks.end() || track->keys.empty() ||
          (static_cast<int>(member_number(*curve, "CurveTypeFlags")) & disabled) != 0)
        continue;
      const PoseCurves edit = pose_curves(
          {"TranslationCurve", "RotationCurve", "ScaleCurve"},
          [&](std::string_view part) {
            return member_items(member_struct(*curve, part), "FloatCurves");
          },
          [](const PropertyValue& axis, double fallback) {
            const auto* rich = axis.as<StructValue>();
            return rich == nullptr ? FloatCurve{.fallback = fallback}
                                   : read_rich_curve(*rich, fallback);
          });
      track->keys.resize(keys_.count, BonePose(track->keys.back()));
      for (std::size_t key = 0; key < keys_.count; ++key)
        track->keys[key] = track->keys[key] * edit.at(keys_.time_of(key));
    }
  }

  ExportReader& exports_;
  SequenceKeys keys_;
};

}  // namespace

std::shared_ptr<const SequenceKeys> load_sequence_keys(const Loader& loader, const FileRef& file) {
  return loader.once<SequenceKeys>(file, "sequence keys", [&] {
    const AssetFile asset(loader, file);
    ExportReader exports(asset);
    SequenceKeys keys;
    blame_asset(file, [&] {
      keys = SequenceReader(exports).read(require_class(asset, {"AnimSequence"}, "a sequence"));
    });
    return keys;
  });
}

}  // namespace hitcheck
