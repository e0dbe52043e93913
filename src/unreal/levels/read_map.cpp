#include "unreal/levels/read_map.h"

#include "core/text.h"
#include "geometry/convex.h"
#include "unreal/levels/guards.h"
#include "unreal/levels/map_tails.h"
#include "unreal/levels/saved_navmesh.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_levels = 5000;

void add_to_volume(const Body& body, MapActor& actor) {
  actor.volume.add(bounds_of(body));
  for (const Convex& piece : convex_pieces(body)) {
    for (const Vec2 way : regular_polygon({}, 1, 64))
      actor.outline.push_back(piece.support(at_height(way, 0)).xy());
  }
  actor.outline = convex_hull(std::move(actor.outline));
}

/// The files that World Partition keeps for a map in the folder of this name. Nothing if it is not
/// there.
std::optional<std::vector<FileRef>> external_files(const FileRef& map, const char* name) {
  const auto content = folder_above(
      map.path.parent_path(), [](const fs::path& own) { return own.filename() == "Content"; });
  const fs::path top = content.value_or(map.path.parent_path());
  const fs::path folder = top / name / map.path.lexically_relative(top).replace_extension();
  if (!is_folder(folder)) return std::nullopt;
  std::vector<FileRef> files =
      files_below({folder, map.root}, [](const fs::path& /*folder*/) { return true; });
  std::erase_if(files, [&](const FileRef& own) {
    return own.extension() != ".uasset" ||
           own.path.parent_path().parent_path().parent_path() != folder;
  });
  return files;
}

class MapReader {
 public:
  MapReader(const Loader& loader, const FileRef& file, const TraceOptions& options)
      : graph_(loader, file), solids_(graph_, options, map_.contents) {}

  UnrealMap read(const FileRef& file) {
    add_level(graph_.open(file), {});
    std::tie(map_.solids, map_.far_landscape_tiles) = solids_.finish();
    map_.contents.place = file.place();
    map_.channels = solids_.rules().channels();
    return std::move(map_);
  }

 private:
  /// A fault of one part is kept, and the rest is read.
  void attempt(UnreadPart part, const std::function<void()>& read) {
    part.cause = why_unreadable(read);
    if (!part.cause.empty()) map_.contents.unread.push_back(std::move(part));
  }

  /// A folder only sorts actors in the editor, so one that cannot be read does no harm.
  void add_actor_folders(const FileRef& map) {
    for (const FileRef& own :
         external_files(map, "__ExternalObjects__").value_or(std::vector<FileRef>())) {
      why_unreadable([&] {
        OpenPackage& package = graph_.open(own);
        if (const PackageObject* folder = package.asset.package.export_of_class("ActorFolder")) {
          const StructValue values = package.reader.read(*folder).values;
          folders_[member_name(values, "FolderGuid")] = {member_name(values, "FolderLabel"),
                                                         member_name(values, "ParentFolderGuid")};
        }
      });
    }
  }

  [[nodiscard]] std::string folder_of(const StructValue& actor) const {
    constexpr int deepest = 32;
    std::vector<std::string> labels;
    for (auto at = folders_.find(member_name(actor, "FolderGuid"));
         at != folders_.end() && labels.size() < deepest; at = folders_.find(at->second.second))
      labels.insert(labels.begin(), at->second.first);
    return labels.empty() ? member_name(actor, "FolderPath") : join(labels, "/");
  }

  void add_external_actors(ObjectRef level, std::vector<ObjectRef>& actors) {
    const FileRef& file = level.package->asset.file;
    const auto files = external_files(file, "__ExternalActors__");
    if (!files)
      return map_.contents.unread.push_back(
          {file.stem(), "the folder of its external actors", "is not in the project"});
    add_actor_folders(file);
    for (const FileRef& own : *files) {
      attempt({own.stem(), "an external actor"}, [&] {
        OpenPackage& package = graph_.open(own);
        for (const auto& [outer, indices] : package.children) {
          const auto import = static_cast<std::size_t>(-1 - std::int64_t{outer});
          const std::vector<PackageObject>& imports = package.asset.package.imports();
          if (import >= imports.size() || imports[import].class_name != "Level") continue;
          for (const int index : indices)
            graph_.adopt(level, actors.emplace_back(ObjectRef{&package, index}));
        }
      });
    }
  }

  void add_sublevel(const std::string& owner, const std::string& path, const BonePose& place,
                    bool is_instance) {
    if (path.empty()) return;
    attempt({owner, path, "", place.translation}, [&] {
      OpenPackage* package = graph_.package_at(path);
      if (package == nullptr)
        return map_.contents.unread.push_back({owner, path, why_missing(path), place.translation});
      if (std::ranges::count(open_levels_, package) > 0) throw BadBytes("the level holds itself");
      if (map_.contents.levels.size() >= most_levels || open_levels_.size() > 32)
        throw std::length_error("the map has over 5,000 levels, or 32 in each other");
      BonePose shift;
      const PackageObject* settings = package->asset.package.export_of_class("WorldSettings");
      if (is_instance && settings != nullptr)
        shift.translation =
            member_vector(package->reader.read(*settings).values, "LevelInstancePivotOffset");
      add_level(*package, attached(place, shift));
    });
  }

  void add_level(OpenPackage& package, const BonePose& place) {
    const PackageObject* found = package.asset.package.export_of_class("Level");
    if (found == nullptr)
      throw InputError(
          rules::bad_asset, package.asset.file.place(), "the file holds no level",
          "A map that was moved leaves such a file behind. Name the map in its new place.");
    const ObjectRef level{&package,
                          static_cast<int>(found - package.asset.package.exports().data()) + 1};
    const Inherited values = own_values(level);
    std::vector<ObjectRef> actors = read_actor_list(level);
    map_.contents.levels.push_back(package.asset.file.shown());
    open_levels_.push_back(&package);
    if (values.flag("bUseExternalActors")) add_external_actors(level, actors);
    attempt({"BSP", "the level's brushes"}, [&] {
      if (const ObjectRef model = graph_.target(values, "Model")) solids_.add_bsp(model, place);
    });
    for (const ObjectRef actor : actors)
      attempt({actor.header().name, "the actor"}, [&] { add_actor(actor, place); });
    for (const int index : package.children[found->outer]) {
      const ObjectRef streaming{&package, index};
      if (!streaming.header().class_name.starts_with("LevelStreaming")) continue;
      attempt({streaming.header().name, "a sublevel"}, [&] {
        const StructValue& own = streaming.stored().values;
        const std::string path =
            member_name(own, own.find("WorldAsset") == nullptr ? "PackageName" : "WorldAsset");
        if (streaming.header().class_name != "LevelStreamingAlwaysLoaded")
          map_.streamed.push_back(path);
        add_sublevel(streaming.header().name, path,
                     attached(place, pose_of(member_struct(own, "LevelTransform"))), false);
      });
    }
    open_levels_.pop_back();
  }

  void add_actor(ObjectRef object, const BonePose& level) {
    const ObjectClass& type = graph_.class_of(object);
    const Inherited values = graph_.values_of(object);
    const std::string label = values.text("ActorLabel");
    const PlacedActor actor{object, label.empty() ? object.header().name : label, level};
    const BonePose pose = attached(level, pose_of_actor(graph_, object));
    MapActor& listed =
        map_.contents.actors.emplace_back(MapActor{.label = actor.label,
                                                   .class_name = type.name,
                                                   .place = transform_of(pose),
                                                   .folder = folder_of(object.stored().values),
                                                   .is_player_start = type.is("PlayerStart"),
                                                   .start_tag = values.text("PlayerStartTag")});
    for (const PropertyValue& tag : member_items(*values.with("Tags").values, "Tags"))
      listed.tags.push_back(scalar_text(tag));
    if (type.unread.starts_with("/Engine/EngineSky/")) return;
    if (!type.unread.empty())
      map_.contents.unread.push_back({actor.label, type.unread, type.why_unread, pose.translation});
    if (is_pawn(graph_, object)) return add_guard(actor);
    if (type.is("RecastNavMesh")) return add_navmesh(actor);
    if (type.is("LevelInstance"))
      return add_sublevel(actor.label, values.text("WorldAsset"), pose, true);
    const bool collides = values.flag("bActorEnableCollision", true) &&
                          !values.flag("bIsEditorOnlyActor") && !type.is("Brush") &&
                          !type.is("LODActor") && !type.is("WorldPartitionHLOD");
    for (const MapComponent& component : components_of(graph_, object)) {
      for (const Body& shape : own_shapes(graph_, component))
        add_to_volume(
            scaled_shape(shape, attached(level, pose_of_component(graph_, object, component))),
            listed);
      if (collides)
        attempt({actor.label, component.name, "", pose.translation},
                [&] { solids_.add_component(actor, component); });
    }
  }

  void add_guard(const PlacedActor& pawn) {
    std::optional<Guard> guard = guard_of(graph_, pawn.object, pawn.level);
    if (graph_.values_of(pawn.object).text("AutoPossessPlayer").starts_with("Player")) return;
    if (!guard) return map_.contents.pawns_without_sight.push_back(pawn.label);
    guard->label = pawn.label;
    map_.contents.guards.push_back(std::move(*guard));
  }

  /// A navmesh blocks nothing, so one in an unknown form only goes without its check.
  void add_navmesh(const PlacedActor& navmesh) {
    try {
      for (const Vec3 corner : read_navmesh_corners(navmesh.object))
        map_.contents.navmesh_corners.push_back(transform_of(navmesh.level) * corner);
    } catch (const BadBytes&) {
      map_.has_unread_navmesh = true;
    }
  }

  UnrealMap map_;
  ObjectGraph graph_;
  MapSolids solids_;
  std::vector<const OpenPackage*> open_levels_;
  std::map<std::string, std::pair<std::string, std::string>> folders_;  // The label and the parent.
};

}  // namespace

UnrealMap read_map(const Loader& loader, const FileRef& file, const TraceOptions& options) {
  UnrealMap map;
  blame_asset(file, [&] { map = MapReader(loader, file, options).read(file); });
  return map;
}

}  // namespace hitcheck
