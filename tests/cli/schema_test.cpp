// Holds `hitcheck schema` to an independent validator, and to what the readers accept and refuse.
#include <fmt/core.h>

#include "batch/override.h"
#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

/// Prints 1 or 0 for each document on its input, as the schema accepts it or not.
constexpr const char* validator = R"(
import json, sys, jsonschema
schema = json.load(open("schema"))
jsonschema.Draft7Validator.check_schema(schema)
for document in json.load(open("documents")):
    print(int(jsonschema.Draft7Validator(schema).is_valid(document)), end="")
)";

std::string verdicts(const std::string& kind, const std::vector<Json>& documents) {
  const Workspace folder;
  folder.write("schema", folder.hitcheck("schema " + kind).out);
  folder.write("documents", one_line(Json(documents)));
  folder.write("validate.py", validator);
  const Process process = folder.shell("/usr/bin/python3 validate.py");
  INFO(process.err);
  REQUIRE(process.status == 0);
  return process.out;
}

Json json_in(const std::string& file) {
  return Setting::load(Loader(), {project_path(file), {}}).to_json();
}

const char* const small_melee = R"({"kind": "melee", "hitbox": {}, "phases": 1,
  "swing": {"keys": [{"time": 0, "start": [0, 0, 0]}]},
  "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 1}}]})";

}  // namespace

TEST_CASE("The schemas accept the examples, and every file of the first release", "[shell]") {
  std::map<std::string, std::vector<Json>> by_kind;
  for (const char* folder :
       {"scenarios", "tests/released/v1/game/scenarios", "tests/released/v1/game/keys"}) {
    for (const FileRef& file :
         files_below({project_path(folder), {}}, [](const fs::path&) { return true; })) {
      const Setting scenario = Setting::load(Loader(), file);
      by_kind[scenario.at("kind").text()].push_back(scenario.to_json());
    }
  }
  by_kind["profile"] = {json_in("data/profile.json"), json_in("src/load/presets/sonheim.json")};
  by_kind["montages"] = {json_in("data/montages.json")};
  CHECK(by_kind.size() == 10);
  for (const auto& [kind, documents] : by_kind) {
    INFO(kind);
    CHECK(verdicts(kind, documents) == std::string(documents.size(), '1'));
  }
}

TEST_CASE("The schema refuses what the reader refuses: keys, types, ranges and gaps", "[shell]") {
  const std::vector<std::pair<std::string, bool>> changes{
      {"$schema=melee.schema.json", true},
      {"phase=1", false},
      {"phases=many", false},
      {"phases=1.5", false},
      {"phases=0", false},
      {"jitter=0.9", true},
      {"jitter=0.91", false},
      {"fps=[30, 0.5]", true},
      {"fps=[30, 0]", false},
      {"fps=[]", false},
      {"hitbox=null", false},
      {"swing=null", false},
      {"montages={}", false},
      {"hitbox/DetectionType=Cone", false},
      {"hitches={\"chance\": 1, \"duration\": 0}", true},
      {"hitches/chance=1", false},
      {"window=[0, 1, 2]", false},
      {"targets/t/name=null", false},
      {"targets/t/shape/radius=null", false},
      {"targets/t/shape/radius=0", false},
      {"targets/t/shape/type=capsule", false},
      {"targets/t/shape/half_height=2", false},
      {"profile/columns/Typo=a", false},
      {"profile/fight/gravity=1", true}};
  std::vector<Json> documents;
  std::string wanted;
  for (const auto& [change, valid] : changes) {
    INFO(change);
    CHECK((Workspace().run(small_melee, {change}).status == Status::pass) == valid);
    documents.push_back(
        setting_of(small_melee).overlaid(batch::read_override(change, {})).to_json());
    wanted += valid ? '1' : '0';
  }
  CHECK(verdicts("melee", documents) == wanted);
}

TEST_CASE("A file that extends another may leave out and remove keys, but keeps the ranges",
          "[shell]") {
  const auto child = [](const std::string& more) {
    return setting_of(R"({"extends": "base.json", )" + more + "}").to_json();
  };
  CHECK(verdicts("melee",
                 {child(R"("targets": {"t": {"shape": {"radius": 5}}})"), child(R"("level": null)"),
                  child(R"("targets": {"t": {"shape": {"radius": -5}}})"),
                  child(R"("phase": 1)")}) == "1100");
}

}  // namespace hitcheck::test
