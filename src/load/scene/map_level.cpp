#include "load/scene/map_level.h"

#include <fmt/core.h>

#include "core/glob.h"
#include "core/text.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "unreal/levels/read_map.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr Rule level_part_unread{"level-part-unread", Severity::warning};
constexpr Rule level_part_assumed{"level-part-assumed", Severity::note};
constexpr Rule navmesh_off_floor{"navmesh-off-floor", Severity::warning};

void add_unread_findings(const FileRef& file, std::span<const UnreadPart> unread,
                         std::vector<Finding>& findings) {
  std::map<std::pair<std::string, bool>, std::vector<const UnreadPart*>> by_cause;
  for (const UnreadPart& part : unread) by_cause[{part.cause, part.has_stand_in}].push_back(&part);
  for (const auto& [cause, parts] : by_cause) {
    std::set<std::string> things;
    std::vector<std::string> examples;
    for (const UnreadPart* part : parts) {
      if (things.insert(part->what).second)
        examples.push_back(fmt::format(
            "{} in {}",
            package_of(part->what).starts_with('/') ? package_of(part->what) : part->what,
            quote(part->actor)));
    }
    findings.push_back(make_finding(
        level_part_unread, file.place(),
        fmt::format("{} of the map {}. What {} {}: {}", counted(parts.size(), "part"),
                    cause.second ? "may block otherwise in the game"
                                 : "may block in the game, but not here",
                    parts.size() == 1 ? "it uses" : "each uses", cause.first, listed(examples, 3)),
        R"(Add what is missing to the project, or export each mesh and name its file under the level's "meshes". The report lists every part.)"));
  }
}

void add_assumptions(const FileRef& file, const UnrealMap& map, std::vector<Finding>& findings) {
  const auto add = [&](std::string message, std::string hint) {
    findings.push_back(
        make_finding(level_part_assumed, file.place(), std::move(message), std::move(hint)));
  };
  if (!map.streamed.empty())
    add("sublevels that the game streams in and out are all taken to be loaded: " +
            listed(map.streamed, 5),
        "To look at one alone, name its own .umap.");
  if (map.far_landscape_tiles > 0)
    add(fmt::format("{} of landscape over 100 m from everything else {} left out",
                    counted(map.far_landscape_tiles, "tile"),
                    map.far_landscape_tiles == 1 ? "is" : "are"),
        "If players go there, place a player start there.");
  if (map.has_unread_navmesh)
    add("the saved navmesh is in a form that is not known, so the floor is not checked against it",
        "Nothing needs to be done.");
}

void keep_chosen_solids(const MeshFilter& filter, std::vector<MapSolid>& solids) {
  for (const bool keep : {true, false}) {
    const std::vector<Located<std::string>>& patterns = keep ? filter.include : filter.exclude;
    for (const auto& [pattern, setting] : patterns) {
      if (std::ranges::none_of(solids, [&pattern = pattern](const MapSolid& own) {
            return matches_glob(pattern, own.actor);
          }))
        setting.fail("no actor that blocks has a label like " + quote(pattern),
                     "hitcheck inspect lists a map's actors.");
    }
    std::erase_if(solids, [&](const MapSolid& own) {
      return !patterns.empty() && keep != std::ranges::any_of(patterns, [&](const auto& pattern) {
                                    return matches_glob(pattern.value, own.actor);
                                  });
    });
  }
}

}  // namespace

std::vector<MapSolid> read_map_level(const Loader& loader, const FileRef& file,
                                     const TraceOptions& options, const Setting& channel,
                                     const MeshFilter& filter, Level& level) {
  UnrealMap map = read_map(loader, file, options);
  if (std::ranges::none_of(map.channels, [&](const std::string& own) {
        return equal_ignoring_case(own, options.channel);
      }))
    channel.fail("the project has no channel " + quote(options.channel),
                 suggest(options.channel, map.channels));
  keep_chosen_solids(filter, map.solids);
  add_unread_findings(file, map.contents.unread, level.findings);
  add_assumptions(file, map, level.findings);
  for (const MapActor& actor : map.contents.actors)
    level.markers.push_back({actor.label, actor.place});
  level.map = std::move(map.contents);
  return std::move(map.solids);
}

void build_map_worlds(std::span<const MapSolid> solids, const FileRef& file, Level& level) {
  const auto world_of = [&](bool Blocking::*stops) {
    std::vector<Body> bodies;
    for (const MapSolid& solid : solids)
      bodies.push_back(solid.blocks.*stops ? solid.body : Body{Hulls{}});
    return World(bodies);
  };
  level.world = world_of(&Blocking::sight);
  if (std::ranges::any_of(solids,
                          [](const MapSolid& own) { return own.blocks.sight != own.blocks.feet; }))
    level.pawn_world = world_of(&Blocking::feet);
  level.triangles = level.world.faces().size();
  level.built_up = level.walked().bounds().footprint();
  if (!level.map) return;
  MapContents& map = *level.map;
  Rect navigable;
  for (const MapActor& actor : map.actors) {
    if (actor.class_name == "NavMeshBoundsVolume" && !actor.volume.empty())
      navigable.add(actor.volume.footprint());
  }
  for (const MapActor& actor : map.actors) {
    if (actor.is_player_start && !navigable.empty()) navigable.add(actor.place.origin.xy());
  }
  if (!navigable.empty() && 3 * length(navigable.size()) < length(level.built_up.size()))
    level.built_up = navigable.grown(500);
  for (const Vec3 corner : map.navmesh_corners) {
    if (!level.walked().cast({corner + Vec3{0, 0, 10}, {0, 0, -1}}, 60))
      map.corners_off_floor.push_back(corner);
  }
  // A few corners hang over the edges of steps in any navmesh.
  if (20 * map.corners_off_floor.size() <= map.navmesh_corners.size()) return;
  level.findings.push_back(make_finding(
      navmesh_off_floor, file.place(),
      fmt::format("{} of the saved navmesh's {} corners have no floor under them here, such as {}",
                  map.corners_off_floor.size(), map.navmesh_corners.size(),
                  point_text(map.corners_off_floor.front())),
      "Either something was not read, or the navmesh is older than the level. Build paths in the "
      "editor, and save the map."));
}

}  // namespace hitcheck
