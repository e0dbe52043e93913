#include "load/scene/read_level.h"

#include <map>

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "geometry/convex.h"
#include "load/scene/level_meshes.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

constexpr Rule doubtful_unit{"doubtful-unit", Severity::warning};

struct LevelKeys : ObjectKeys {
  using Patterns = std::vector<Located<std::string>>;
  LevelKeys() : ObjectKeys("level") {}
  Key<FileRef> file{this, "file", takes::file_path(), omissible,
                    "A glTF, GLB, FBX or OBJ file. Each of its nodes or objects is an actor."};
  Key<std::optional<double>> unit{
      this, "unit", takes::or_auto(file_unit()), by_default("by the file's format"),
      "The size of the file's unit. `auto` takes 100 times the default, or a hundredth, if only "
      "that gives the size of a level."};
  Key<std::vector<Setting>> actors{this, "actors", takes::list_of(takes::object(actor_keys())),
                                   omissible, "Beside the file's, or in place of a file."};
  Key<Patterns> include{this, "include", takes::one_or_more(takes::located(takes::text("pattern"))),
                        by_default("all"),
                        "The file's meshes to keep, by name, with `*` and `?`. A pattern that "
                        "matches nothing is an error."};
  Key<Patterns> exclude{this, "exclude", takes::one_or_more(takes::located(takes::text("pattern"))),
                        omissible, "The meshes to leave out, in the same way."};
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

/// The bounds of all vertices, and of all but the outermost few.
struct Spread {
  Aabb whole;
  Rect busy;
  std::size_t triangles = 0;
};

Spread spread_of(std::span<const PlacedMesh> meshes) {
  Spread spread;
  std::vector<double> xs;
  std::vector<double> ys;
  for (const PlacedMesh& placed : meshes) {
    spread.triangles += placed.mesh->faces.size();
    for (const Vec3 vertex : placed.mesh->vertices) {
      const Vec3 point = placed.transform * vertex;
      spread.whole.add(point);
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
  const Rect all = spread.whole.footprint();
  spread.busy = 3 * length(core.size()) < length(all.size()) && length(core.size()) > 0
                    ? core.grown(0.08 * length(core.size()))
                    : all;
  return spread;
}

/// Levels are taller than a character and less than 3 km across. The usual slip is a factor of 100.
double unit_correction(const Spread& spread) {
  const double across = length(spread.busy.size());
  const double height = spread.whole.high.z - spread.whole.low.z;
  if (across < 300 || (height > 0 && height < 50 && across < 3000)) return 100;
  return across > 300'000 || (across > 100'000 && height > 20'000) ? 0.01 : 1;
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

void read_file(const Loader& loader, const Setting& setting, Level& level,
               std::vector<Body>& bodies) {
  const auto& key = keys<LevelKeys>();
  const FileRef file = key.file.of(setting);
  const std::optional<double> unit = key.unit.value_or(setting);
  const bool guess = !unit && key.unit.in(setting);
  SceneFile scene = load_meshes(loader, file, unit);
  for (PlacedMesh& placed : scene.meshes) {
    if (placed.name.empty()) placed.name = file.stem();
  }
  const std::vector<PlacedMesh> meshes = chosen_meshes(
      std::move(scene.meshes),
      {key.include.value_or(setting), key.exclude.value_or(setting), key.collision.of(setting)});
  if (meshes.empty()) setting.fail("no mesh of the level is left", "Exclude less.");
  const Spread spread = spread_of(meshes);
  const double correction = unit_correction(spread);
  const double factor = guess ? correction : 1;
  const Transform scaling{Axes().scaled({factor, factor, factor})};
  for (const PlacedMesh& placed : meshes) {
    level.names.push_back(placed.name);
    bodies.push_back({Surface{placed.mesh}, scaling * placed.transform});
  }
  level.findings = std::move(scene.findings);
  level.markers = markers_of(scene, scaling);
  level.triangles = spread.triangles;
  level.built_up = {spread.busy.low * factor, spread.busy.high * factor};
  level.unit = scene.unit * factor;
  level.likely_unit = scene.unit * correction;
  if (correction == 1) return;
  level.findings.push_back(make_finding(
      {doubtful_unit.id, guess ? Severity::note : doubtful_unit.severity}, file.place(),
      fmt::format(
          "at {} cm to the unit, the level is {} across and {} high{}", shortest(scene.unit),
          length_text(length(spread.busy.size())),
          length_text(spread.whole.high.z - spread.whole.low.z),
          guess ? fmt::format(", so its unit is taken to be {} cm", shortest(level.unit)) : ""),
      guess ? "If that is wrong, give the unit."
            : fmt::format("Its unit is probably {} cm.", shortest(level.likely_unit))));
}

/// Equal for two settings that mean the same, wherever they are written.
std::string meaning_of(const Setting& setting) {
  if (setting.kind() < ValueKind::array)
    return setting.key() == "file" ? to_utf8(setting.file().path) : one_line(setting.to_json());
  std::string text;
  for (const Setting& part :
       setting.kind() == ValueKind::array ? setting.items() : setting.members())
    text += fmt::format("{}({})", part.key(), meaning_of(part));
  return text;
}

Level build_level(const Loader& loader, const Setting& setting) {
  const auto& key = keys<LevelKeys>();
  Level level{.world = World({})};
  std::vector<Body> bodies;
  if (key.file.in(setting)) {
    read_file(loader, setting, level, bodies);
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
  level.world = World(bodies);
  return level;
}

}  // namespace

const ObjectKeys& level_keys() {
  return keys<LevelKeys>();
}

LevelPtr read_level(const Loader& loader, const Setting& setting) {
  const auto file = keys<LevelKeys>().file.find(setting);
  if (!file) return std::make_shared<const Level>(build_level(loader, setting));
  return loader.once<Level>(*file, "level " + meaning_of(setting),
                            [&] { return build_level(loader, setting); });
}

}  // namespace hitcheck
