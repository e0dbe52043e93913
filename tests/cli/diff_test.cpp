#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("Roguey's assets agree with their text, and any change to that is drift") {
  const auto tables = shared_path("real/tables/roguey");
  if (!tables) return;
  const LintResult whole = lint({.paths = {*tables}});
  CHECK(whole.tables.size() == 32);
  CHECK(said(whole.findings).empty());

  const Workspace folder;
  folder.write("DT_Classes.uasset", read_bytes({*tables / "DT_Classes.uasset", *tables}));
  std::string text = read_bytes({*tables / "DT_Classes.csv", *tables});
  folder.write("DT_Classes.csv", text.replace(text.find("bronze_full_helm"), 6, "wooden"));
  folder.write("hitcheck.json",
               R"({"rules": [{"table": "DT_Classes", "field": "ClassName", "unique": true}]})");
  for (const char* input : {"", "DT_Classes.uasset"}) {
    const LintResult result = lint({.paths = {folder.path(input)}});
    REQUIRE(result.findings.size() == 1);
    CHECK(result.findings[0].rule == "asset-drift");
    CHECK(result.findings[0].field == "StartingItems[1].ItemId");
  }
  // A file of the same name with other columns is not its text.
  folder.write("hitcheck.json", "{}");
  folder.write("DT_Classes.csv", "---,Colour\nwarrior,red\n");
  CHECK(said(lint({.paths = {folder.path()}}).findings).empty());
}

TEST_CASE("Lint finds the drift in fps-template's ItemTable, and reads the assorted assets") {
  const auto tables = shared_path("real/tables");
  if (!tables) return;
  std::string drift;
  for (const Finding& finding : lint({.paths = {*tables / "fps-template"}}).findings)
    drift += finding.rule + " " + finding.row + " " + finding.field + "\n";
  CHECK(drift ==
        "asset-drift NewRow \nasset-drift 0 FireRate\nasset-drift 0 DamageValue\nasset-drift 0 "
        "ThumbnailPath\n");
  const LintResult assorted = lint({.paths = {*tables / "assorted"}});
  CHECK(assorted.tables.size() == 5);
  CHECK(said(assorted.findings).empty());
}

TEST_CASE("Diff compares tables of two formats by row and field, in three forms") {
  const Workspace folder;
  folder.write("old.csv", "---,HP,Drops,Gone\nA,1.50,\"(1,2,3)\",x\nB,2,,x\n");
  folder.write(
      "new.json",
      R"([{"Name": "a", "HP": 1.5, "Drops": [1, 9, 2, 3]}, {"Name": "C|`", "HP": 4, "Drops": []}])");
  const Process text = folder.hitcheck("diff old.csv new.json");
  CHECK(text.status == 1);
  CHECK_THAT(text.out, has("- Gone: the whole column\n- A Gone: x\n- B Gone: x\n- B: ") &&
                           has("+ a Drops[1]: 9\n1 value changed"));
  CHECK_THAT(folder.hitcheck("diff old.csv new.json --format markdown").out,
             has("| `` C\\|` `` |"));
  CHECK(one_line(setting_of(folder.hitcheck("diff old.csv new.json --format json").out)
                     .at("changes")
                     .to_json()) ==
        R"([{"row": "a", "field": "Drops[1]", "old": null, "new": 9}])");
  CHECK(folder.hitcheck("diff old.csv old.csv").status == 0);
  CHECK(folder.hitcheck("diff old.csv none.csv").status == 2);
}

TEST_CASE("Diff shows the values of a new column") {
  const Workspace folder;
  folder.write("a.csv", "---,Hp\naxe,1\nbow,2\n");
  folder.write("b.csv", "---,Hp,Damage\naxe,1,9999\nbow,2,\n");
  CHECK_THAT(folder.hitcheck("diff a.csv b.csv --format markdown").out,
             has("| `axe` | `Damage` | *none* | `9999` |") && !has("bow"));
  CHECK(one_line(setting_of(folder.hitcheck("diff a.csv b.csv --format json").out)
                     .at("added_column_values")
                     .to_json()) == R"([{"row": "axe", "field": "Damage", "value": 9999}])");
}

TEST_CASE("Diff tells the format of a temporary file by its content") {
  const Workspace folder;
  folder.write("T.csv", "---,Hp\naxe,2\n");
  AssetWriter w(true);
  for (const std::string& old :
       {std::string("---,Hp\naxe,1\n"), std::string(R"( [{"Name": "axe", "Hp": 1}])"),
        w.table("Row", {{"axe", w.tag("Hp", {"Int"}, bytes_of(1))}})}) {
    folder.write("T.csv#3", old);
    CHECK_THAT(folder.hitcheck("diff T.csv#3 T.csv").out, has("~ axe Hp: 1 → 2"));
  }
}

TEST_CASE("As git's driver, diff takes a name that starts with a dash, and shows a rename",
          "[shell]") {
  const Workspace folder;
  folder.write("-a b.csv", "---,HP\nfirst row,1\nsecond row,2\nthird row,3\n");
  folder.write(".gitattributes", "*.csv diff=hitcheck\n");
  const Process process = folder.shell(
      "git init -q . && git config diff.hitcheck.command 'hitcheck diff --git' && git add . && git "
      "diff --cached && "
      "tree=$(git write-tree) && sed s/3/4/ './-a b.csv' > ./--b.csv && rm './-a b.csv' && git add "
      "-A && git diff --cached -M $tree");
  CHECK(process.status == 0);
  CHECK_THAT(process.out,
             has("+ first row: (HP=1)") && has("-a b.csv → --b.csv\n~ third row HP: 3 → 4"));
}

TEST_CASE("Diff works as git's driver", "[shell]") {
  const Workspace folder;
  folder.write("T.csv", "---,HP\nA,1\n");
  folder.write("Wall.uasset", "not a table");
  folder.write(".gitattributes", "*.csv diff=hitcheck\n*.uasset diff=hitcheck\n");
  const Process process = folder.shell(
      "git init -q . && git config diff.hitcheck.command 'hitcheck diff --git' && git add . && git "
      "diff --cached && printf -- '---,HP\\nA,2\\n' > T.csv && git diff");
  CHECK(process.status == 0);
  CHECK_THAT(process.out, has("+ A: (HP=1)") && has("Wall.uasset differs") && has("~ A HP: 1 → 2"));
}

}  // namespace hitcheck::test
