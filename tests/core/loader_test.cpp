#include "core/loader.h"

#include "core/parallel.h"
#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/workspace.h"
#include "tables/load_table.h"

namespace hitcheck::test {

TEST_CASE("Threads: a loader reads each table and level once") {
  const ExampleGame folder;
  const FileRef table{folder.path("data/Skills.json"), folder.path()};
  const Loader loader;
  const Setting here =
      Setting::load(loader, folder.write("a.json", R"({"file": "data/keep.gltf"})"));
  const Setting there =
      Setting::load(loader, folder.write("b/b.json", R"({"file": "../data/keep.gltf"})"));
  std::vector<std::pair<TablePtr, LevelPtr>> loaded(16);
  parallel_for(loaded.size(), 8, [&](std::size_t i) {
    loaded[i] = {load_table(loader, table), read_level(loader, i % 2 == 0 ? here : there)};
  });
  CHECK(std::ranges::count(loaded, loaded.front()) == 16);
  CHECK(load_table(Loader(), table) != loaded.front().first);
  CHECK(read_level(loader, here.overlaid(setting_of(R"({"exclude": "altar"})")))->names.size() ==
        loaded.front().second->names.size() - 1);
}

TEST_CASE("A loader forgets the file that was used longest ago, and keeps no failure") {
  const Workspace folder;
  const Loader loader(4);
  std::string loads;
  for (const char name : std::string("abcdaeab")) {
    loader.once<char>(folder.write({name}, "x"), "char", [&] { return (loads += name).back(); });
  }
  CHECK(loads == "abcdeb");
  const FileRef file = folder.write("f", "x");
  CHECK_THROWS(loader.once<int>(file, "int", []() -> int { throw std::runtime_error("locked"); }));
  CHECK(*loader.once<int>(file, "int", [] { return 7; }) == 7);
}

TEST_CASE("A shard records the buffer file of a glTF, which no scenario names") {
  const Workspace folder;
  const std::array<float, 9> corners{0, 0, 0, 9, 0, 0, 0, 9, 9};
  folder.write("wall.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
  folder.write("wall.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "wall.bin", "byteLength": 36}]})");
  const FileRef scenario =
      folder.write("s.json", R"({"kind": "sight", "level": {"file": "wall.gltf"},
    "observers": [{"name": "o", "location": [0, 0, 50], "far_angle": 90, "far_distance": 99}]})");
  const ShardRecord record = run({.paths = {scenario.path}, .shard = Shard()}).shard.value();
  CHECK(record.inputs.size() == 2);
  CHECK(record.inputs.contains("wall.bin"));
}

}  // namespace hitcheck::test
