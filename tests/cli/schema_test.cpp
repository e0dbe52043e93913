// Holds `hitcheck schema` to the readers. An unknown key is put into each object of some scenarios,
// and the keys that the refusal offers instead must be those of the schema.
#include <map>
#include <set>

#include <fmt/core.h>

#include "batch/kinds.h"
#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

using KeysByType = std::map<std::string, std::set<std::string>>;

void add_schema_keys(const std::string& type, const Json& schema, KeysByType& keys) {
  const Json* properties = schema.child("properties");
  if (properties == nullptr) return;
  for (const auto& [key, property] : *properties->members()) {
    if (key != "$schema") keys[type].insert(key);
  }
}

struct ReaderProbe {
  const FileRef& file;
  const Json& root;
  KeysByType& keys;

  void ask(const std::string& type, const std::string& path) const {
    const std::string hint = run({.paths = {file.path}, .overrides = {path + "/zzzzzz=1"}})
                                 .reports.at(0)
                                 .findings.at(0)
                                 .hint;
    const std::string lead = "The choices are ";
    INFO(file.shown() << path << ": " << hint);
    REQUIRE_THAT(hint, has(lead));
    const std::string list = hint.substr(hint.find(lead) + lead.size());
    for (const std::string_view word : split(list, ' ')) {
      if (word != "and") keys[type].emplace(word.substr(0, word.find_first_of(",.")));
    }
  }

  void walk(const Json& value, const Json& schema, const std::string& type,
            const std::string& path) const {
    if (const Json* reference = schema.child("$ref")) {
      const std::string name =
          setting_of(reference->one_line()).text().substr(14);  // #/definitions/
      return walk(value, *root.child("definitions")->child(name), name, path);
    }
    for (const char* joint : {"allOf", "anyOf"}) {
      if (schema.child(joint) == nullptr) continue;
      for (const Json& branch : *schema.child(joint)->items()) walk(value, branch, type, path);
    }
    if (value.items() != nullptr && schema.child("items") != nullptr) {
      for (std::size_t i = 0; i < value.items()->size(); ++i)
        walk(value.items()->at(i), *schema.child("items"), type, fmt::format("{}/{}", path, i));
    }
    if (value.members() != nullptr && schema.child("additionalProperties") != nullptr)
      walk_members(value, schema, type, path);
  }

  void walk_members(const Json& value, const Json& schema, const std::string& type,
                    const std::string& path) const {
    const Json* properties = schema.child("properties");
    if (properties != nullptr) ask(type, path);
    for (const auto& [key, member] : *value.members()) {
      const Json* own =
          properties != nullptr ? properties->child(key) : schema.child("additionalProperties");
      REQUIRE(own != nullptr);
      walk(member, *own, type, fmt::format("{}/{}", path, key));
    }
  }
};

void check_valid(const Workspace& folder, const std::string& kind,
                 const std::vector<Json>& documents, int status = 0) {
  std::string command =
      fmt::format("hitcheck schema {} >schema && /usr/bin/python3 -m jsonschema schema", kind);
  for (std::size_t i = 0; i < documents.size(); ++i) {
    folder.write(std::to_string(i), documents[i].pretty());
    command += fmt::format(" -i {}", i);
  }
  const Process process = folder.shell(command);
  INFO(process.err);
  CHECK(process.status == status);
}

}  // namespace

TEST_CASE("Each object in the schemas has just the keys that its reader takes") {
  const ExampleGame folder;
  REQUIRE(folder.shell(fmt::format("cp '{}'/* data", to_utf8(project_path("tests/cli/every_key"))))
              .status == 0);
  KeysByType in_schemas;
  KeysByType in_readers;
  for (const ScenarioKind& entry : batch::scenario_kinds()) {
    const std::string kind(entry.name);
    const Json schema = setting_of(folder.shell("hitcheck schema " + kind).out).to_json();
    add_schema_keys(kind, schema, in_schemas);
    for (const auto& [name, type] : *schema.child("definitions")->members())
      add_schema_keys(name, type, in_schemas);
    std::vector<Json> samples;
    for (const FileRef& file : files_below({folder.path("data"), folder.path()}, {})) {
      if (!file.stem().starts_with(kind)) continue;
      const Report report = run({.paths = {file.path}}).reports.at(0);
      INFO(said(report.findings));
      REQUIRE(report.status == Status::pass);
      samples.push_back(Setting::load(Loader(), file).to_json());
      ReaderProbe{file, schema, in_readers}.walk(samples.back(), schema, kind, "");
    }
    check_valid(folder, kind, samples);
  }
  for (const auto& [type, keys] : in_schemas) {
    INFO(type);
    CHECK(in_readers[type] == keys);
  }
}

TEST_CASE("A validator accepts the example game by its schemas, and refuses a wrong key or type") {
  const ExampleGame folder;
  const auto json_of = [&](const std::string& name) {
    return setting_of(folder.read(name)).to_json();
  };
  for (const FileRef& file : files_below({folder.path("scenarios"), folder.path()}, {}))
    check_valid(folder, Setting::load(Loader(), file).at("kind").text(), {json_of(file.shown())});
  check_valid(
      folder, "profile",
      {json_of("data/profile.json"),
       Setting::load(Loader(), {project_path("src/load/presets/sonheim.json"), {}}).to_json()});
  check_valid(folder, "montages", {json_of("data/montages.json")});
  check_valid(folder, "melee", {Json::object({{"phase", 1}})}, 1);
  check_valid(folder, "melee", {Json::object({{"phases", "many"}})}, 1);
  CHECK(folder.run(tiny_scenario(R"(, "$schema": "projection.schema.json")")).status ==
        Status::pass);
}

}  // namespace hitcheck::test
