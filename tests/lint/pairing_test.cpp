#include <fmt/format.h>

#include "core/md5.h"
#include "core/text.h"
#include "support/asset_writer.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const pair_header =
    "USTRUCT() struct FRow : FTableRowBase { UPROPERTY() int32 Hp; UPROPERTY() int32 Mp; };";

/// Rows `a`, `b` and so on with these values of Hp, and an Mp of 1.
static std::string imported_table(const std::vector<int>& values, const std::string& source,
                                  const std::string& md5) {
  AssetWriter w(true);
  std::vector<std::pair<std::string, std::string>> rows;
  rows.reserve(values.size());
  for (const int hp : values)
    rows.emplace_back(std::string(1, static_cast<char>('a' + rows.size())),
                      w.tag("Hp", {"Int"}, bytes_of(hp)) + w.tag("Mp", {"Int"}, bytes_of(1)));
  w.imported_from(source, md5);
  return w.table("Row", rows);
}

/// `then` is the text as it was at the import, and empty if the asset records no MD5.
static Files pair_of(const std::vector<int>& values, const std::string& then,
                     const std::string& now) {
  return project_with(pair_header,
                      {{"Content/DT_A.uasset",
                        imported_table(values, "../Seeds/A.csv", then.empty() ? "" : md5_of(then))},
                       {"Seeds/A.csv", now}});
}

TEST_CASE("MD5 gives the digests of RFC 1321") {
  CHECK(md5_of("") == "d41d8cd98f00b204e9800998ecf8427e");
  CHECK(md5_of("message digest") == "f96b697d7cb7938d525a2f31aaf161d0");
}

TEST_CASE("The recorded MD5 says which side of a pair has changed") {
  const std::string one = "---,Hp,Mp\na,1,1\n";
  const std::string two = "---,Hp,Mp\na,2,1\n";
  CHECK(verdicts_on(pair_of({1}, one, one)).empty());
  CHECK(verdicts_on(pair_of({1}, one, two)) == "error asset-drift A.csv a Hp\n");
  CHECK(verdicts_on(pair_of({1}, "", two)) == "warning asset-drift A.csv a Hp\n");
  CHECK(verdicts_on(pair_of({2}, one, one)) == "note asset-drift A.csv a Hp\n");
  // Git may have converted the line ends since.
  CHECK(verdicts_on(pair_of({2}, "---,Hp,Mp\r\na,1,1\r\n", one)) ==
        "note asset-drift A.csv a Hp\n");
  CHECK_THAT(said(lint_files(pair_of({1}, one, two)).findings), has("Reimport"));
  CHECK_THAT(lower(said(lint_files(pair_of({2}, one, one)).findings)), !has("reimport"));
}

TEST_CASE("A fault of the text is an error only if it has reached the game") {
  const std::string typo = "---,Hp,Mp\na,5O,1\n";
  CHECK(verdicts_on(pair_of({5}, typo, typo)) == "error wrong-type A.csv a Hp\n");
  CHECK_THAT(verdicts_on(pair_of({50}, typo, typo)), !has("error") && !has("warning"));
  const std::string extra_cell = "---,Hp,Mp\na,1,1\nb,2,1,7\n";
  CHECK(verdicts_on(pair_of({1}, extra_cell, extra_cell)) == "error dropped-row A.csv b\n");
  CHECK_THAT(verdicts_on(pair_of({1, 2}, extra_cell, extra_cell)), !has("error"));
  const std::string twice = "---,Hp,Mp\na,1,1\na,1,1\na,2,1\n";
  CHECK(verdicts_on(pair_of({1}, twice, twice)) ==
        "warning duplicate-row A.csv a\nerror duplicate-row A.csv a\n");
  const std::string sound = "---,Hp,Mp\na,1,1\n";
  CHECK(verdicts_on(pair_of({}, sound, sound)) == "error empty-import DT_A.uasset\n");
  const std::string other = "---,Hp,Colour,Size\na,1,red,2\n";
  CHECK_THAT(said(lint_files(pair_of({}, other, other)).findings),
             has("FRow, has only 1 of the text's 3 columns"));
}

TEST_CASE("With no header, the asset's types show what the import lost") {
  const std::string typo = "---,Hp,Mp\na,1.5,1\n";
  Files files = pair_of({1}, typo, typo);
  files.erase("Source/Game/Game.h");
  CHECK(verdicts_on(files) == "error wrong-type A.csv a Hp\n");
}

TEST_CASE("A team's rule checks the asset, and points at the text where the two agree") {
  const std::string text = "---,Hp,Mp\na,-1,1\nb,3,1\nc,-7,1\n";
  Files files = pair_of({-1, -5, 2}, text, text);
  files["hitcheck.json"] =
      R"({"rules": [{"table": "A.csv", "field": "Hp", "range": {"min": 0}}], "severity": {"asset-drift": "off"}})";
  CHECK(verdicts_on(files) ==
        "error out-of-range DT_A.uasset b Hp\nerror out-of-range A.csv a Hp\n");
}

TEST_CASE("A pair gets one message, and its JSON a finding for each cell") {
  const Workspace folder;
  for (const auto& [name, text] :
       pair_of({1, 2, 3, 4, 5}, "old", "---,Hp,Mp\na,9,1\nb,9,1\nc,9,1\nd,9,1\ne,9,1\nf,9,1\n"))
    folder.write(name, text);
  const Process process = folder.hitcheck("lint .");
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("(5 values and 1 row)") && has("and 3 more") && has("1 error,"));
  CHECK(setting_of(folder.hitcheck("lint . --format json").out).at("findings").items().size() == 6);
}

TEST_CASE("A source that was moved or renamed is found, but never in another project") {
  const std::string text = "---,Hp,Mp\na,1,1\n";
  const std::string asset = imported_table({2}, "C:/Users/Kim/A.csv", md5_of(text));
  for (const std::string name : {"Docs/A.csv", "Docs/Renamed.csv"}) {
    const LintResult result =
        lint_files(project_with(pair_header, {{"Content/DT_A.uasset", asset}, {name, text}}));
    CHECK(result.sources == std::map<std::string, std::string>{{"Content/DT_A.uasset", name}});
  }
  CHECK(verdicts_on({{"One/One.uproject", "{}"},
                     {"One/Content/A.csv", text},
                     {"Two/Two.uproject", "{}"},
                     {"Two/Content/DT_A.uasset", asset}}) == "note source-not-found DT_A.uasset\n");
}

TEST_CASE(
    "Text that no asset was imported from gives no error in a project that plays from assets") {
  Files files = pair_of({1}, "", "---,Hp,Mp\na,1,1\n");
  files["Content/Old.csv"] = "---,Hp,Mp\na,many,1\n";
  CHECK(verdicts_on(files) == "warning wrong-type Old.csv a Hp\n");
  files.erase("Content/DT_A.uasset");
  files.erase("Seeds/A.csv");
  CHECK(verdicts_on(files) == "error wrong-type Old.csv a Hp\n");
  files["Content/Town.umap"] = "";
  CHECK(verdicts_on(files) == "warning wrong-type Old.csv a Hp\n");
  files["Source/Game/Load.cpp"] = R"(auto* Path = TEXT("Content/Old.csv");)";
  CHECK(verdicts_on(files) == "error wrong-type Old.csv a Hp\n");
}

TEST_CASE("Other tools' files, translations and private formats are passed over, and listed") {
  const LintResult result = lint_files(
      project_with(pair_header, {{"Content/DT_A.csv", "---,Hp,Mp\na,1,1\n"},
                                 {"Content/Lines.csv", "Id,English,Korean\nhi,Hello,x\nhi,Hey,y\n"},
                                 {"Content/Perks.csv", "Strong,5,10\nStrong,6,12\n"},
                                 {"Content/Strings.csv", "Key,SourceString\na,b\na,c\n"},
                                 {"Docs/playtest.csv", "Tester,Minutes\nKim,5\nKim,7\n"},
                                 {"Tools/deps.json", R"([{"Name": "zlib"}, {"Name": "zlib"}])"}}));
  CHECK(verdicts_on({{"DT_A.csv", "# Exported today\n---,Hp\na,1\n"}}) ==
        "warning unreal-misreads DT_A.csv\n");
  CHECK(result.tables.size() == 1);
  CHECK(result.passed_over.size() == 5);
  CHECK(std::ranges::count(result.findings, Severity::note, &Finding::severity) ==
        std::ssize(result.findings));
}

TEST_CASE("One file gives the findings that a whole run gives for it") {
  const Workspace folder;
  Files files = pair_of({1}, "old", "---,Hp,Mp\na,2,1\n");
  files["Content/DT_Item.csv"] = "---,Weight\naxe,1\nbow,2\n";
  files["Content/DT_Loot.csv"] = "---,ItemId\nx,axe\ny,bow\nz,cap\n";
  files["Source/Game/Load.cpp"] = R"("DT_Item.csv" "DT_Loot.csv")";
  files["hitcheck.json"] = R"({"severity": {"no-row-struct": "off"}})";
  for (const auto& [name, text] : files) folder.write(name, text);
  const auto said_for = [&](const std::string& name) {
    return said(lint({.paths = {folder.path(name)}}).findings);
  };
  CHECK_THAT(said_for("Seeds/A.csv"), has("asset-drift"));
  CHECK_THAT(said_for("Content/DT_Loot.csv"), has("dangling-reference"));
  CHECK(said_for("Seeds/A.csv") == said_for("Content/DT_A.uasset"));
  CHECK(said_for("Content/DT_Loot.csv") + said_for("Seeds/A.csv") == said_for(""));
}

TEST_CASE("A baseline or a suppression that names either side of a pair still matches") {
  for (const std::string side : {"Seeds/A.csv", "Content/DT_A.uasset"}) {
    const std::string rules =
        R"({"rules": [{"table": "DT_A", "field": "Hp", "range": {"min": 0}}], )";
    Files files = pair_of({-1}, "", "---,hp,Mp\nA,-1,1\n");
    files["accepted.json"] = R"({"version": 1, "accepted": [{"table": ")" + side +
                             R"(", "row": "A", "field": "hp", "rule": "out-of-range"}]})";
    files["hitcheck.json"] = rules + R"("baseline": "accepted.json"})";
    CHECK(lint_files(files).baselined == 1);
    files["hitcheck.json"] =
        rules +
        fmt::format(R"("suppress": [{{"rule": "out-of-range", "reason": "x", "table": "{}"}}]}})",
                    side);
    CHECK(lint_files(files).suppressed == 1);
  }
}

}  // namespace hitcheck::test
