#include <regex>

#include "report/rule_manual.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static const char* const reversed_table = "---,Min,Max\nsound,1,2\nbad,2,1\n";

TEST_CASE(
    "A search passes over other files and generated folders, and a damaged table stops no other") {
  const Workspace folder;
  folder.write("Good.csv", "---,A\na,1\n");
  folder.write("Saved/Old.csv", reversed_table);
  folder.write("Strings.csv", "Key,SourceString\na,b\na,c\n");
  folder.write("Curve.csv", "Name,0,1\na,1,2\n");
  folder.write("points.csv", "x,y\n1.5,2\n1.5,3\n");
  folder.write("package.json", "{\"name\": ");
  CHECK(folder.hitcheck("lint . --fail-on warning").status == 0);
  folder.write("Cut.json", R"([{"Name": "a", )");
  const Process process = folder.hitcheck("lint .");
  CHECK(process.status == 1);
  CHECK_THAT(process.out,
             has("Cut.json:1:16: error") && has("Checked 2 rows in 2 tables") &&
                 has("Passed over, as no tables: Strings.csv, package.json and points.csv."));
}

TEST_CASE("Severities and suppressions come from hitcheck.json") {
  const Workspace folder;
  folder.write("T.csv", reversed_table);
  folder.write("hitcheck.json", R"({"severity": {"min-above-max": "warning"}})");
  CHECK(folder.hitcheck("lint .").status == 0);
  CHECK(folder.hitcheck("lint . --fail-on warning").status == 1);
  folder.write(
      "hitcheck.json",
      R"({"suppress": [{"rule": "min-above-max", "row": "b*", "reason": "r"}, {"rule": "min-above-max", "row": "sound", "reason": "r"}]})");
  CHECK_THAT(
      folder.hitcheck("lint .").out,
      has("hitcheck.json:1:70: warning") && has("0 errors, 1 warning, 0 notes. Suppressed: 1."));
}

TEST_CASE("A baseline survives moved lines, lets no new fault through, and notices mended ones") {
  const Workspace folder;
  folder.write("T.csv", reversed_table);
  const std::string command = "lint . --baseline known.json";
  CHECK(folder.hitcheck(command).status == 2);
  CHECK(folder.hitcheck(command + " --update-baseline").status == 0);
  folder.write("T.csv", "---,Max,Min\nbad,1,3\nsound,2,1\n");
  CHECK(folder.hitcheck(command).status == 0);
  folder.write("T.csv", "---,Min,Max\nbad,1,2\nsound,2,1\n");
  const Process process = folder.hitcheck(command);
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("stale-baseline"));
  folder.write("T.csv", "---,Min\na,\"");
  CHECK(folder.hitcheck(command + " --update-baseline").status == 1);
}

TEST_CASE("Table text stays text in every format") {
  const Workspace folder;
  folder.write("a,b%.csv", "---,Min,Max\n\"<x>\n::error::\x1B[31m{0}\",2,1\n");
  const auto output = [&](const std::string& format) {
    return folder.hitcheck("lint . --format " + format).out;
  };
  CHECK_THAT(output("text"), has("<x>") && !has("\x1B") && !has("\n::error"));
  CHECK_THAT(output("github"),
             has("::error file=a%2Cb%25.csv,line=3,col=20,title=min-above-max::") &&
                 !has("\n::error") && !has("\x1B"));
  CHECK_THAT(output("junit"), has("failures=\"1\"") && has("&#60;x&#62;") && !has("\x1B"));
  const Setting result = setting_of(output("sarif")).at("runs").items()[0].at("results").items()[0];
  CHECK(
      result.at("locations").items()[0].at("physicalLocation").to_json() ==
      setting_of(
          R"({"artifactLocation": {"uri": "a%2Cb%25.csv"}, "region": {"startLine": 3, "startColumn": 20, "endLine": 3, "endColumn": 21}})")
          .to_json());
  CHECK_THAT(result.at("message").at("text").text(), has("{{0}}"));
}

TEST_CASE("init finds references, writes a configuration that passes, and never overwrites one") {
  const Workspace folder;
  folder.write("Items.csv", "---,Price\naxe,1\nbow,2\n");
  folder.write("Loot.csv", "---,Drops\nrat,\"((Item=axe),(Item=bow))\"\n");
  CHECK(folder.hitcheck("init").status == 0);
  CHECK(folder.hitcheck("lint .").status == 0);
  CHECK(folder.hitcheck("init").status == 2);
  folder.write("Items.csv", "---,Price\naxe,1\nbows,2\n");
  CHECK_THAT(folder.hitcheck("lint .").out,
             has("dangling-reference") && has("Did you mean \"bows\"?"));
}

TEST_CASE("inspect types a table's values by its struct") {
  const Workspace folder;
  folder.write("Rows.h",
               "USTRUCT() struct FRow : FTableRowBase { UPROPERTY() FString Code; UPROPERTY() bool "
               "bOn; UPROPERTY() FText Note; };");
  folder.write("T.csv", "---,Code,bOn,Note\na,12,1,(x)\n");
  CHECK(
      setting_of(folder.hitcheck("inspect --headers . T.csv --format json").out).to_json() ==
      setting_of(
          R"j({"version": 1, "kind": "table", "struct": "FRow", "data": "data_table", "rows": {"a": {"Code": "12", "bOn": true, "Note": "(x)"}}})j")
          .to_json());
}

TEST_CASE(
    "Every rule in the source is explained, with its severity and examples, and no other is") {
  const std::regex declaration(R"re(Rule \w+\{"([a-z0-9-]+)",\s*Severity::(\w+)\})re");
  std::set<std::string> declared;
  for (const FileRef& file :
       files_below({project_path("src"), {}}, [](const fs::path& /*folder*/) { return true; })) {
    const std::string text = read_bytes(file);
    for (std::size_t at = text.find("Rule "); at != std::string::npos;
         at = text.find("Rule ", at + 1)) {
      std::smatch match;
      const std::string line = text.substr(at, 120);
      if (!std::regex_search(line, match, declaration)) continue;
      INFO(match.str());
      const RuleEntry* entry = find_rule(match.str(1));
      REQUIRE(entry != nullptr);
      CHECK(name_of(entry->severity) == (entry->name == "not-a-table" ? "note" : match.str(2)));
      CHECK_THAT(entry->text, has("Bad:") && has("Good:"));
      declared.insert(entry->name);
    }
  }
  CHECK(declared.size() == rule_manual().size());
  CHECK_THAT(Workspace().hitcheck("explain min-above-max").out, has("DamageMin 30"));
}

}  // namespace hitcheck::test
