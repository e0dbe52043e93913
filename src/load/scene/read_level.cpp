#include "load/scene/read_level.h"

#include <map>

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "geometry/convex.h"
#include "load/scene/backdrops.h"
#include "load/scene/level_meshes.h"
#include "load/scene/map_level.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_shape.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

struct LevelKeys : ObjectKeys {
  using Patterns = std::vector<Located<std::string>>;
  LevelKeys() : ObjectKeys("level") {}
  Key<FileRef> file{this, "file", takes::file_path(), omissible,
                    "An Unreal map; or a glTF, GLB, FBX or OBJ file, each of whose nodes or "
                    "objects is an actor."};
  Key<std::string> channel{this, "channel", takes::text(), "Visibility",
                           "In a map: the collision channel on which sight and hits are traced."};
  Key<std::string> trace{this, "trace", takes::word({"simple", "complex"}, "kind of trace"),
                         "simple",
                         "In a map: whether those traces meet simple collision or triangles."};
  Key<std::vector<Located<FileRef>>> meshes{
      this, "meshes", takes::map_of(takes::file_path()), omissible,
      "In a map: by a static mesh's name or path, an exported file that stands for its triangles."};
  Key<std::optional<double>> unit{
      this, "unit", takes::or_auto(file_unit()), by_default("by the file's format"),
      "The size of the file's unit. `auto` judges it from the level's doors, steps and ceilings."};
  Key<std::string> up{this, "up", takes::word({"y", "z"}, "axis"),
                      by_default("by the file's format"),
                      "`z` stands up an OBJ or glTF file that was saved with Z up."};
  Key<std::vector<Setting>> actors{this, "actors", takes::list_of(takes::object(actor_keys())),
                                   omissible, "Beside the file's, or in place of a file."};
  Key<Patterns> include{this, "include", takes::one_or_more(takes::located(takes::text("pattern"))),
                        by_default("all"),
                        "The file's meshes to keep, by name, with `*` and `?`. A pattern that "
                        "matches nothing is an error."};
  Key<Patterns> exclude{this, "exclude", takes::one_or_more(takes::located(takes::text("pattern"))),
                        omissible, "The meshes to leave out, in the same way."};
  Key<bool> backdrops{this, "backdrops", takes::boolean(), true,
                      "Keeps skies, the scenery that rings the level, and exported navmeshes. "
                      "`coverage` leaves them out."};
  Key<bool> collision{this, "collision", takes::boolean(), true,
                      "A collision mesh replaces the mesh that it is named after: Unreal's `UCX_`, "
                      "`UBX_`, `USP_` and `UCP_`, and Godot's `-colonly` and `-convcolonly`. "
                      "Godot's `-convcol` meshes become their hulls."};
};

std::vector<std::string> numbered(std::vector<std::string> names) {
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> uses;
  for (std::string& name : names) {
    int& use = ++uses[name];
    if (use == 1) continue;
    while (!taken.insert(fmt::format("{}#{}", name, use)).second) ++use;
    name = fmt::format("{}#{}", name, use);
  }
  return names;
}

/// Where nearly all the vertices are, if that is a small part of the whole; else the whole.
Rect built_up_area(std::span<const Body> bodies) {
  Rect all;
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Body& body : bodies) {
    for (const Vec3 vertex : std::get<Surface>(body.shape).mesh->vertices) {
      const Vec2 point = (body.transform * vertex).xy();
      all.add(point);
      xs.push_back(point.x);
      ys.push_back(point.y);
    }
  }
  const auto ranked = [](std::vector<double>& values, std::size_t rank) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
  };
  const std::size_t few = xs.size() / 200;
  const Rect core{{ranked(xs, few), ranked(ys, few)},
                  {ranked(xs, xs.size() - 1 - few), ranked(ys, ys.size() - 1 - few)}};
  return 3 * length(core.size()) < length(all.size()) && length(core.size()) > 0
             ? core.grown(0.08 * length(core.size()))
             : all;
}

std::vector<Marker> markers_of(const SceneFile& scene, const Transform& scaling) {
  std::vector<Marker> markers;
  for (const Node& node : scene.nodes) {
    Transform transform = node.rest.at(0);
    for (auto above = node.parent; above; above = scene.nodes[*above].parent)
      transform = scene.nodes[*above].rest.at(0) * transform;
    if (!node.name.empty()) markers.push_back({node.name, scaling * transform});
  }
  return markers;
}

/// Says which they are, and takes them away unless they are kept.
void take_backdrops(bool keep, const FileRef& file, std::vector<PlacedMesh>& meshes,
                    std::vector<Finding>& findings) {
  std::vector<std::string> names;
  for (const std::size_t index : find_backdrops(meshes)) {
    names.push_back(quote(meshes[index].name));
    if (!keep) meshes[index].mesh = nullptr;
  }
  std::erase_if(meshes, [](const PlacedMesh& placed) { return !placed.mesh; });
  if (names.empty()) return;
  findings.push_back(
      keep ? make_finding(rules::backdrop, file.place(),
                          "what looks like a sky, a backdrop or a navmesh is taken for a part of "
                          "the level: " +
                              listed(names),
                          R"(Leave it out with "backdrops": false.)")
           : make_finding({rules::backdrop.id, Severity::note}, file.place(),
                          "left out as a sky, a backdrop or a navmesh: " + listed(names),
                          "Keep it with --set level/backdrops=true."));
}

/// Sets the level's world too.
std::vector<Body> read_file(const Loader& loader, const Setting& setting, Level& level) {
  const auto& key = keys<LevelKeys>();
  const FileRef file = key.file.of(setting);
  const std::optional<double> unit = key.unit.value_or(setting);
  SceneFile scene = load_meshes(loader, file, unit);
  for (PlacedMesh& placed : scene.meshes) {
    if (placed.name.empty()) placed.name = file.stem();
  }
  const std::optional<std::string> up = key.up.find(setting);
  const Transform standing{up == "z" ? Axes{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}} : Axes()};
  if (up == "z") {
    for (PlacedMesh& placed : scene.meshes) placed.transform = standing * placed.transform;
  }
  std::vector<PlacedMesh> meshes = chosen_meshes(
      std::move(scene.meshes),
      {key.include.value_or(setting), key.exclude.value_or(setting), key.collision.of(setting)});
  if (meshes.empty()) setting.fail("no mesh of the level is left", "Exclude less.");
  level.findings = std::move(scene.findings);
  take_backdrops(key.backdrops.of(setting), file, meshes, level.findings);
  std::vector<Body> bodies;
  for (const PlacedMesh& placed : meshes) {
    level.names.push_back(placed.name);
    level.triangles += placed.mesh->faces.size();
    bodies.push_back({Surface{placed.mesh}, placed.transform});
  }
  level.world = World(bodies);
  level.built_up = built_up_area(bodies);
  if (!up && file.extension() != ".fbx" && lies_on_its_side(level.world))
    level.findings.push_back(make_finding(
        rules::doubtful_up_axis, file.place(),
        "the level is much higher than it is deep, as if it had been saved with Z up",
        "If it lies on its side, try --up z. If it is a side view, confirm that with --up y."));

  UnitSource source = key.unit.in(setting) ? UnitSource::guessed : UnitSource::format;
  if (unit) source = UnitSource::given;
  level.unit = scene.unit;
  const LevelScale scale = measure_scale(level.world, level.built_up);
  const UnitVerdict verdict = judge_unit(level, scale, source, file);
  if (verdict.finding) level.findings.push_back(*verdict.finding);
  level.likely_unit = verdict.likely;
  if (source == UnitSource::guessed) level.unit = verdict.likely;
  const double factor = level.unit / scene.unit;
  const Transform scaling{Axes().scaled({factor, factor, factor})};
  level.markers = markers_of(scene, scaling * standing);
  level.stair_step = scale.step.value_or(0) * factor;
  if (factor == 1) return bodies;
  for (Body& body : bodies) body.transform = scaling * body.transform;
  level.world = World(bodies);
  level.built_up = {level.built_up.low * factor, level.built_up.high * factor};
  return bodies;
}

/// Equal for two settings that mean the same, wherever they are written.
std::string meaning_of(const Setting& setting, bool is_file = false) {
  if (setting.kind() < ValueKind::array)
    return is_file || setting.key() == "file" ? to_utf8(setting.file().path)
                                              : one_line(setting.to_json());
  std::string text;
  for (const Setting& part :
       setting.kind() == ValueKind::array ? setting.items() : setting.members())
    text += fmt::format("{}({})", part.key(), meaning_of(part, setting.key() == "meshes"));
  return text;
}

TraceOptions read_trace_options(const Loader& loader, const Setting& setting) {
  const auto& key = keys<LevelKeys>();
  std::map<std::string, MeshPtr> exported;
  for (const auto& [file, source] : key.meshes.value_or(setting))
    exported[lower(package_of(source.key()))] = whole_mesh(loader, file, std::nullopt);
  return {key.channel.of(setting), key.trace.of(setting) == "complex",
          [exported](const std::string& path) {
            const auto found = exported.find(lower(
                exported.contains(lower(package_of(path))) ? package_of(path) : object_name(path)));
            return found == exported.end() ? nullptr : found->second;
          }};
}

Level build_map_level(const Loader& loader, const Setting& setting) {
  const auto& key = keys<LevelKeys>();
  const FileRef file = key.file.of(setting);
  if (key.unit.value_or(setting) || key.up.in(setting))
    setting.fail("a map is in centimetres, with Z up", "Give no unit and no up axis.");
  Level level{.world = World({})};
  std::vector<MapSolid> solids = read_map_level(
      loader, file, read_trace_options(loader, setting), key.channel.in(setting).value_or(setting),
      {key.include.value_or(setting), key.exclude.value_or(setting)}, level);
  for (Actor& actor : read_actors(loader, key.actors.value_or(setting)))
    solids.push_back({std::move(actor.name), std::move(actor.body), {true, true}});
  for (const MapSolid& solid : solids) level.names.push_back(solid.actor);
  level.names = numbered(std::move(level.names));
  build_map_worlds(solids, file, level);
  return level;
}

Level build_level(const Loader& loader, const Setting& setting) {
  const auto& key = keys<LevelKeys>();
  Level level{.world = World({})};
  std::vector<Body> bodies;
  if (key.file.in(setting)) {
    for (const KeyInfo* part : KeyList{&key.channel, &key.trace, &key.meshes}) {
      if (part->in(setting))
        part->at(setting).fail("only a .umap has collision settings", "Remove it.");
    }
    bodies = read_file(loader, setting, level);
  } else if (!key.actors.in(setting)) {
    setting.fail("the level has neither a file nor actors", R"(Give it "file", "actors" or both.)");
  } else {
    for (const Setting& member : setting.members()) {
      if (member.key() != key.actors.name)
        member.fail("there is no file for this to apply to", "Remove it.");
    }
  }
  for (Actor& actor : read_actors(loader, key.actors.value_or(setting))) {
    level.names.push_back(std::move(actor.name));
    level.built_up.add(bounds_of(actor.body).footprint());
    bodies.push_back(std::move(actor.body));
  }
  level.names = numbered(std::move(level.names));
  if (key.actors.in(setting)) level.world = World(bodies);
  return level;
}

}  // namespace

const ObjectKeys& level_keys() {
  return keys<LevelKeys>();
}

LevelPtr read_level(const Loader& loader, const Setting& setting) {
  const auto file = keys<LevelKeys>().file.find(setting);
  if (!file) return std::make_shared<const Level>(build_level(loader, setting));
  return loader.once<Level>(*file, "level " + meaning_of(setting), [&] {
    return file->extension() == ".umap" ? build_map_level(loader, setting)
                                        : build_level(loader, setting);
  });
}

}  // namespace hitcheck
