#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// What the command says when it has 2 GB of address space and 20 s of processor time.
static std::string under_caps(const Workspace& folder, const std::string& arguments) {
#ifdef HITCHECK_SANITIZED
  const std::string caps;  // Their shadow memory alone is terabytes.
#else
  const std::string caps = "ulimit -v 2000000 && ulimit -t 20 && ";
#endif
  const Process process = folder.shell(fmt::format("{}hitcheck {} --jobs 2", caps, arguments));
  CHECK((process.status == 1 || process.status == 2));
  return process.out + process.err;
}

TEST_CASE("A scenario past a limit is refused by name, within caps on memory and time", "[shell]") {
  const ExampleGame folder;
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"night-watch.json --set grid/cell=0.01", "the limit is 16000000"},
           {"night-watch.json --set time_step=1e-9", "the limit is 1000000"},
           {"night-watch.json --set duration=86400 --set time_step=0.1", "limit on total work"},
           {"keep-ambush.json --set iterations=1000000000", "iterations must be"},
           {"keep-ambush.json --set iterations=10000000 --set duration=3600",
            "limit on total work"},
           {"sword-reach.json --set phases=100000 --set reach_map/cells=500 --set "
            "reach_map/cell=null",
            "limit on total work"},
           {"sword-slash.json --set phases=100000 --set fps=1000", "the limit is 5000000"},
           {"sword-slash.json --set hitbox/DetectionType=Box --set hitbox/BoxExtent=[1,1e9,1]",
            "more than 10 km"},
           {"side-scroller.json --set duration=86400", "limit on total work"},
           {"shield-arc.json --set shape/segments=100000000", "3600"},
           {"ward-ripples.json --set slots=100000000", "10000"},
           {"shield-arc.json $(for k in a b c d e f; do echo --set "
            "matrix/$k=[0,1,2,3,4,5,6,7,8,9]; done)",
            "more than 100000 scenarios"}}) {
    INFO(arguments);
    CHECK_THAT(under_caps(folder, "run scenarios/" + arguments), has(message));
  }
}

TEST_CASE("A file past a limit is refused by name, within caps on memory and time", "[shell]") {
  const Workspace folder;
  REQUIRE(folder
              .shell("truncate -s 3G large.csv large.obj && (echo ---,A; seq -f 'r%.0f,1' 2000001) "
                     ">rows.csv")
              .status == 0);
  CHECK_THAT(under_caps(folder, "lint large.csv"), has("limit of 2 GB"));
  CHECK_THAT(under_caps(folder, "coverage large.obj"), has("limit of 2 GB"));
  CHECK_THAT(under_caps(folder, "lint rows.csv"), has("more than 2000000 rows"));

  folder.write("deep.json", R"([{"Name": "a", "A": )" + std::string(1'000'000, '['));
  folder.write("deep.csv",
               "---,A\na," + std::string(100'000, '(') + "X=1" + std::string(100'000, ')'));
  CHECK_THAT(under_caps(folder, "lint deep.json"), has("limit of 200"));
  CHECK_THAT(under_caps(folder, "lint deep.csv"), has("limit of 200"));

  // A mesh of 10,000 triangles, placed 3,000 times.
  std::string nodes = R"({"mesh": 0})";
  for (int i = 1; i < 3000; ++i) nodes += R"(, {"mesh": 0})";
  folder.write("zeros.bin", std::string(360'000, '\0'));
  folder.write(
      "many.gltf",
      R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "zeros.bin", "byteLength": 360000}],
    "bufferViews": [{"buffer": 0, "byteLength": 360000}], "accessors": [{"bufferView": 0, "componentType": 5126, "count": 30000, "type": "VEC3"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [)" +
          nodes + "]}");
  CHECK_THAT(under_caps(folder, "coverage many.gltf"),
             has("30000000 triangles, and the limit is 20000000"));

  // Forty meshes share an accessor that has no data, and so costs the file nothing.
  std::string meshes;
  nodes.clear();
  for (int i = 0; i < 40; ++i) {
    meshes += fmt::format(R"({}{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}})",
                          i == 0 ? "" : ",");
    nodes += fmt::format(R"({}{{"mesh": {}}})", i == 0 ? "" : ",", i);
  }
  folder.write("hollow.gltf",
               fmt::format(R"({{"asset": {{"version": "2.0"}}, "meshes": [{}], "nodes": [{}],
    "accessors": [{{"componentType": 5126, "count": 1200000, "type": "VEC3"}}]}})",
                           meshes, nodes));
  CHECK_THAT(under_caps(folder, "coverage hollow.gltf"), has("elements that have no data"));
}

}  // namespace hitcheck::test
