#include "targets.h"

#include <random>

#include "assets/scene_file.h"
#include "commands/answer.h"
#include "commands/example.h"
#include "hitcheck/hitcheck.h"
#include "load/attacks/project_attacks.h"
#include "load/scene/read_level.h"
#include "load/scene/read_physics_body.h"
#include "model/clip_swing.h"
#include "support/animation_writer.h"
#include "support/map_writer.h"
#include "tables/load_table.h"
#include "tables/table_diff.h"
#include "tables/typed_rows.h"
#include "unreal/animation/sequence_keys.h"
#include "unreal/cell_text.h"
#include "unreal/headers/cpp_defaults.h"
#include "unreal/headers/cpp_header.h"
#include "unreal/project/redirects.h"

namespace hitcheck::test {
namespace {

/// With the example game in it, for scenarios to name.
struct FuzzFolder {
  FuzzFolder() { write_example(path); }
  FuzzFolder(const FuzzFolder&) = delete;
  FuzzFolder& operator=(const FuzzFolder&) = delete;
  ~FuzzFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  fs::path path =
      fs::temp_directory_path() / ("hitcheck-fuzz-" + std::to_string(std::random_device()()));
};

FileRef fuzz_file(std::string_view extension, std::string_view bytes) {
  static const FuzzFolder folder;
  FileRef file{folder.path / ("input." + std::string(extension)), folder.path};
  write_whole(file.path, bytes);
  return file;
}

void throw_surprises(std::span<const Finding> findings) {
  for (const Finding& finding : findings) {
    if (finding.rule == rules::could_not_run.id) throw InputError(finding);
  }
}

void fuzz_table(const FileRef& file) {
  const TablePtr table = load_table(Loader(), file);
  typed_rows(*table, nullptr, nullptr);
  diff_tables(*table, *table, nullptr);
  throw_surprises(lint({.paths = {file.path}, .jobs = 1}).findings);
}

void fuzz_model(const FileRef& file) {
  for (const ScenePart part : {ScenePart::animation, ScenePart::meshes}) {
    const auto fault = fault_of({}, [&] {
      const SceneFile model = *load_scene_file(Loader(), file, part);
      for (const PlacedMesh& placed : model.meshes) {
        for (const Mesh::Face& face : placed.mesh->faces)
          std::ignore = placed.mesh->vertices.at(std::ranges::max(face));
      }
      if (!model.clips.empty() && !model.nodes.empty())
        std::ignore =
            clip_swing(model.nodes, model.clips.front(), {0}, {model.nodes.size() - 1})->at(0.1);
    });
    if (fault) throw_surprises({&*fault, 1});
  }
}

/// The bytes take the place of the swordsman's asset of their own class.
void fuzz_animation(std::string_view bytes) {
  const FileRef input = fuzz_file("uasset", bytes);
  const std::string type = class_of_asset(Loader(), input);
  const FileRef folder{input.root / "swordsman", input.root};
  const auto put = [&](const std::string& name, bool replaced, const std::string& sound) {
    const FileRef file{folder.path / (name + ".uasset"), folder.root};
    write_whole(file.path, replaced ? bytes : sound);
    return file;
  };
  const FileRef skeleton =
      put("SK", type == "Skeleton" || type == "SkeletalMesh", skeleton_asset());
  put("Swing", type == "AnimSequence", sequence_asset());
  put("AM", type == "AnimMontage" || type == "AnimComposite",
      montage_asset({{"WeaponTrace", 0.1F, 0.5F}}));
  put("Sword", type == "StaticMesh", sword_asset());
  put("BP_Hero", type == "Blueprint", actor_asset("BP_Hero", "/Script/Engine.Character", {}));
  const Loader loader;
  const ProjectAttacks found =
      find_project_attacks(loader, folder, Setting::parse(source_from_text("{}", "fuzz")));
  throw_surprises(found.findings);
  for (const ProjectAttack& own : found.attacks)
    std::ignore = swing_of(own.attack.weapon, own.attack.test.hit_box, own.attack.mesh)
                      ->at(own.attack.window.low);
  if (type == "PhysicsAsset") read_physics_body(loader, input, skeleton);
  inspect({.table = {.paths = {input.path}}});
}

/// The bytes are read as a map, and as the mesh that a sound map traces against.
void fuzz_map(std::string_view bytes) {
  const FileRef map = fuzz_file("umap", bytes);
  write_whole(map.root / "Rock.uasset", bytes);
  const Loader loader;
  for (const FileRef& file : {FileRef{map.root / "Sound.umap", map.root}, map}) {
    if (!is_file(file.path)) write_whole(file.path, sample_map("missing"));
    read_level(loader, Setting::parse(source_from_text(R"({"trace": "complex", "file": ")" +
                                                           to_utf8(file.path.filename()) + R"("})",
                                                       "level", file)));
  }
}

void fuzz_target(std::string_view target, std::string_view bytes) {
  if (target == "csv" || target == "json" || target == "uasset")
    return fuzz_table(fuzz_file(target, bytes));
  if (target == "obj" || target == "gltf" || target == "fbx")
    return fuzz_model(fuzz_file(target, bytes));
  if (target == "animation") return fuzz_animation(bytes);
  if (target == "map") return fuzz_map(bytes);
  if (target == "cell") {
    parse_cell(bytes);
    display_text(bytes);
  } else if (target == "header") {
    Declarations declared;
    read_header(bytes, declared);
    std::ignore = Schema(std::move(declared));
    CodeClasses classes;
    read_cpp_defaults(bytes, classes);
  } else if (target == "ini") {
    const Loader loader;
    const fs::path folder = fuzz_file("ini", bytes).root;
    const Redirects redirects(read_ini_files(loader, {&folder, 1}));
    std::ignore = redirects.path("/Game/A/B.B") + redirects.entry("EKind", "Ice") +
                  redirects.property("Row", "Hp") + redirects.tag("A.B");
  } else if (target == "scenario") {
    const RunResult result = run({.paths = {fuzz_file("json", bytes).path}, .jobs = 1});
    throw_surprises(result.findings);
    for (const Report& report : result.reports) throw_surprises(report.findings);
  } else {
    throw std::invalid_argument("there is no such target");
  }
}

}  // namespace

std::string fuzz_once(std::string_view target, std::string_view bytes) {
  const auto fault = fault_of({}, [&] { fuzz_target(target, bytes); });
  return fault && fault->rule == rules::could_not_run.id ? fault->message : "";
}

}  // namespace hitcheck::test
