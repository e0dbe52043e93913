#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"
#include "tables/asset_table.h"
#include "tables/load_table.h"
#include "tables/table_diff.h"
#include "tables/typed_rows.h"

namespace hitcheck::test {

static std::string rows_of(const FileRef& file) {
  return one_line(typed_rows(*load_table(Loader(), file), nullptr, nullptr));
}

static std::string asset_of_all_types(bool ue5) {
  AssetWriter w(ue5);
  const std::string handle = w.tag("DataTable", {"Object"}, w.import("DataTable", "DT_Other")) +
                             w.tag("RowName", {"Name"}, w.name("Axe")) + w.end();
  const std::string row =
      w.tag("Big", {"Int64"}, bytes_of(std::int64_t{9007199254740993})) +
      w.tag("Rate", {"Float"}, bytes_of(0.1F)) + w.tag("On", {"Bool"}, "yes") +
      w.tag("Code", {"Str"}, bytes_of(-3, char16_t{0xD55C}, u'7', u'\0')) +
      w.tag("Title", {"Text"}, stored_text("Sword") + (ue5 ? stored_string("a note") : "")) +
      w.tag("Kind", {"Enum", {{"EKind"}}}, w.name("EKind::Fire")) +
      w.tag("Icon", {"SoftObject"},
            (ue5 ? w.name("/Game/T") + w.name("T") : w.name("/Game/T.T")) + bytes_of(0)) +
      w.tag("At", {"Struct", {{"Vector"}}},
            ue5 ? bytes_of(1.0, 2.0, 3.5) : bytes_of(1.0F, 2.0F, 3.5F)) +
      w.tag("Tint", {"Struct", {{"Color"}}}, "\1\2\3\4") +
      w.tag("Id", {"Struct", {{"Guid"}}}, bytes_of(1, 2, 3, 255)) +
      w.tag("Tags", {"Struct", {{"GameplayTagContainer"}}}, bytes_of(1) + w.name("A.B")) +
      w.tag("Link", {"Struct", {{"DataTableRowHandle"}}}, handle) +
      w.tag("Bytes", {"Array", {{"Byte"}}}, bytes_of(2) + "\5\6") +
      w.tag("Set", {"Set", {{"Byte"}}}, bytes_of(0, 2) + w.name("Ice") + w.name("Fire")) +
      w.tag("Map", {"Map", {{"Int"}, {"Struct", {{"Pair"}}}}},
            bytes_of(0, 1, 7) + w.tag("N", {"Int"}, bytes_of(8)) + w.end()) +
      w.structs("List", "Pair", {w.tag("N", {"Int"}, bytes_of(1))}) +
      w.tag("Odd", {"Struct", {{"Secret"}}}, "abcde") + w.tag("Last", {"Int"}, bytes_of(-1));
  return w.table("Row", {{"A", row}});
}

TEST_CASE("Every ordinary property is decoded from old and new tags, and any other is unknown") {
  for (const bool ue5 : {false, true}) {
    const Workspace folder;
    const FileRef asset = folder.write("T.uasset", asset_of_all_types(ue5));
    CHECK(
        rows_of(asset) ==
        R"({"A": {"Big": 9007199254740993, "Rate": 0.1, "On": true, "Code": "한7", "Title": "Sword", "Kind": "Fire", "Icon": "/Game/T.T", )"
        R"("At": {"X": 1, "Y": 2, "Z": 3.5}, "Tint": {"B": 1, "G": 2, "R": 3, "A": 4}, "Id": "000000010000000200000003000000FF", "Tags": {"GameplayTags": [{"TagName": "A.B"}]}, )"
        R"("Link": {"DataTable": "/Game/DT_Other.DT_Other", "RowName": "Axe"}, "Bytes": [5, 6], "Set": ["Ice", "Fire"], "Map": {"7": {"N": 8}}, "List": [{"N": 1}], "Odd": null, "Last": -1}})");
    CHECK_THAT(said(load_table(Loader(), asset)->findings()),
               has("unknown-value: Odd is unknown") && has("Secret"));

    // The same values, spelled as people and the editor spell them.
    const std::string text = R"csv(---,Rate,On,Title,Kind,Icon,At,Tags,Set,Map,Odd
a,0.100000,TRUE,"NSLOCTEXT(""x"", ""y"", ""Sword"")",EKind::fire,/Script/Engine.Texture2D'/Game/T.T',"(X=1.0,Z=3.5)","(GameplayTags=((TagName=""A.B"")))","(Fire,Ice)","((7, (N=8)))",1)csv";
    CHECK(diff_tables(*load_table(Loader(), asset),
                      *load_table(Loader(), folder.write("T.csv", text)), nullptr)
              .changes.empty());
    const auto changed = load_table(
        Loader(), folder.write("T.csv",
                               "---,Rate,On,Title,Kind,Icon,At,Set,Map\nA,0.1001,0,sword,Ice,/"
                               "Game/U,(Z=3),(Fire),\"((7, (N=8)),(9, (N=0)))\""));
    const auto stored = load_table(Loader(), asset);
    std::string paths;
    for (const CellChange& change : diff_tables(*stored, *changed, nullptr).changes)
      paths += change.path() + " ";
    CHECK(paths == "Rate On Title Kind Icon At.Z Set[0] Map.9 ");
  }
}

static const std::string blueprint_suffix = "_2_0123456789ABCDEF0123456789ABCDEF";

static void write_blueprint_types(const Workspace& folder) {
  AssetWriter s(false);
  const auto field = [&](const std::string& name, const std::string& label,
                         const std::string& category, const std::string& initial) {
    return s.tag("VarName", {"Name"}, s.name(name + blueprint_suffix)) +
           s.tag("FriendlyName", {"Str"}, stored_string(label)) +
           s.tag("DefaultValue", {"Str"}, stored_string(initial)) +
           s.tag("Category", {"Name"}, s.name(category));
  };
  const std::string kind =
      field("Kind", "Kind", "byte", "NewEnumerator0") +
      s.tag("SubCategoryObject", {"Object"}, s.import("UserDefinedEnum", "E_Kind"));
  folder.write("Content/S_Row.uasset",
               s.package("UserDefinedStructEditorData",
                         s.structs("VariablesDescriptions", "StructVariableDescription",
                                   {field("HPMax", "HP Max", "float", "25.500000"),
                                    field("Count", "Count", "int", ""), kind})));
  AssetWriter e(false);
  folder.write("Content/E_Kind.uasset",
               e.package("UserDefinedEnum",
                         e.tag("DisplayNameMap", {"Map", {{"Name"}, {"Text"}}},
                               bytes_of(0, 2) + e.name("NewEnumerator0") + stored_text("Wood") +
                                   e.name("NewEnumerator1") + stored_text("Cold Iron"))));
}

TEST_CASE(
    "A Blueprint struct gives names, labels and defaults, and without it nothing reads as 0") {
  const Workspace folder;
  AssetWriter w(false);
  std::ignore = w.import("UserDefinedEnum", "E_Kind");
  const FileRef table = folder.write(
      "Content/Data/T.uasset",
      w.table("S_Row", {{"A", w.tag("Kind" + blueprint_suffix, {"Byte", {{"E_Kind"}}},
                                    w.name("E_Kind::NewEnumerator1")) +
                                  w.tag("HPMax" + blueprint_suffix, {"Float"}, bytes_of(3.0F))},
                        {"B", ""}}));
  CHECK(rows_of(table) ==
        R"({"A": {"Kind": "NewEnumerator1", "HPMax": 3}, "B": {"Kind": null, "HPMax": null}})");
  CHECK_THAT(said(load_table(Loader(), table)->findings()),
             has("missing-definition") && has("S_Row"));
  folder.write("skills.json", R"([{"Name": "S", "SkillID": 1}])");
  const std::string scenario =
      R"({"kind": "combat", "tables": {"skills": "skills.json", "characters": "Content/Data/T.uasset"}, "fighters": [{"name": "b", "row": "B", "team": 1}]})";
  CHECK(folder.run(scenario).status == Status::error);

  write_blueprint_types(folder);
  CHECK(
      rows_of(table) ==
      R"({"A": {"HP Max": 3, "Count": 0, "Kind": "Cold Iron"}, "B": {"HP Max": 25.5, "Count": 0, "Kind": "Wood"}})");
  CHECK(folder.run(scenario).number("/fighters/b/hp/mean") == 25.5);
}

TEST_CASE("A composite table has its parents' rows, the later over the earlier") {
  const Workspace folder;
  for (const int n : {1, 2}) {
    AssetWriter w(true);
    const std::string value = w.tag("N", {"Int"}, bytes_of(n));
    folder.write("Content/P" + std::to_string(n) + ".uasset",
                 w.table("Row", {{"Both", value}, {"Only" + std::to_string(n), value}}));
  }
  AssetWriter w(true);
  const std::string first = w.import("DataTable", "P1");
  const FileRef all = folder.write(
      "Content/All.uasset", w.table("Row", {},
                                    w.tag("ParentTables", {"Array", {{"Object"}}},
                                          bytes_of(2) + first + w.import("DataTable", "P2"))));
  CHECK(rows_of(all) == R"({"Both": {"N": 2}, "Only1": {"N": 1}, "Only2": {"N": 2}})");
  fs::remove(folder.path("Content/P2.uasset"));
  CHECK_THAT(said(load_table(Loader(), all)->findings()), has("missing-definition") && has("P2"));
}

static FileRef write_composite(const Workspace& folder, const std::string& name,
                               const std::vector<std::string>& parents) {
  AssetWriter w(true);
  std::string references = bytes_of(static_cast<int>(parents.size()));
  for (const std::string& parent : parents) references += w.import("DataTable", parent);
  return folder.write(
      "Content/" + name + ".uasset",
      w.table("Row", {{"Stale", ""}}, w.tag("ParentTables", {"Array", {{"Object"}}}, references)));
}

static std::string table_with_n(int n) {
  AssetWriter w(true);
  return w.table("Row", {{"A", w.tag("N", {"Int"}, bytes_of(n))}});
}

TEST_CASE("Composite tables may share a grandparent, which counts at each of its places") {
  const Workspace folder;
  folder.write("Content/Base.uasset", table_with_n(1));
  folder.write("Content/Patch.uasset", table_with_n(2));
  write_composite(folder, "Left", {"Base", "Patch"});
  write_composite(folder, "Right", {"Base"});
  const FileRef all = write_composite(folder, "All", {"Left", "Right"});
  CHECK(rows_of(all) == R"({"A": {"N": 1}})");
  CHECK(said(load_table(Loader(), all)->findings()).empty());
  CHECK(rows_of(write_composite(folder, "All", {"Right", "Left"})) == R"({"A": {"N": 2}})");
}

TEST_CASE("A long ladder of shared ancestors is read at once, and a circle of parents ends") {
  const Workspace folder;
  folder.write("Content/T0.uasset", table_with_n(1));
  FileRef top;
  for (int i = 1; i <= 60; ++i) {
    const std::string below = "T" + std::to_string(i - 1);
    top = write_composite(folder, "T" + std::to_string(i), {below, below});
  }
  CHECK(rows_of(top) == R"({"A": {"N": 1}})");

  write_composite(folder, "Egg", {"Hen"});
  const FileRef hen = write_composite(folder, "Hen", {"Egg"});
  CHECK(rows_of(hen) == R"({"Stale": {}})");
  CHECK_THAT(said(load_table(Loader(), hen)->findings()), has("missing-definition: it needs Hen,"));
}

TEST_CASE(
    "A corrupt parent table is reported as damaged with its cause, and a pointer as missing") {
  const Workspace folder;
  const FileRef all = write_composite(folder, "All", {"Base"});
  folder.write("Content/Base.uasset", table_with_n(1).substr(0, 6));
  CHECK_THAT(
      said(load_table(Loader(), all)->findings()),
      has("damaged-asset: it needs Base from Content/Base.uasset, but the asset is "
          "truncated or corrupt: at byte 4, a size or count of 4 does not fit the 2 bytes") &&
          !has("missing-definition"));
  CHECK(rows_of(all) == R"({"Stale": {}})");

  folder.write("Content/Base.uasset", "version https://git-lfs.github.com/spec/v1\n");
  CHECK_THAT(said(load_table(Loader(), all)->findings()),
             has("missing-definition") && !has("damaged-asset"));
}

TEST_CASE("A corrupt Blueprint struct or enum is reported as damaged, with its cause") {
  for (const std::string type : {"S_Row", "E_Kind"}) {
    const Workspace folder;
    write_blueprint_types(folder);
    const FileRef file =
        folder.write("Content/T.uasset", AssetWriter(false).table("S_Row", {{"A", ""}}));
    const std::string name = "Content/" + type + ".uasset";
    const std::string whole = folder.read(name);
    folder.write(name, whole.substr(0, whole.size() - 20));

    const TablePtr table = load_table(Loader(), file);
    REQUIRE(table->findings().size() == 1);
    CHECK(table->findings()[0].severity == Severity::error);
    CHECK_THAT(said(table->findings()),
               has("damaged-asset: it needs " + type) && has(" from " + name) &&
                   has("truncated or corrupt: at byte") && has("Restore it"));
    CHECK(table->asset.lacks_defaults == (type == "S_Row"));
  }
}

TEST_CASE("A finding in an asset names its file, row and field, and no line") {
  AssetWriter w(true);
  const Workspace folder;
  const TablePtr table = load_table(
      Loader(),
      folder.write("T.uasset",
                   w.table("Row", {{"A", w.tag("Rate", {"Float"}, bytes_of(0x7FC00000))}})));
  REQUIRE(table->findings().size() == 1);
  const Finding& finding = table->findings()[0];
  CHECK(finding.message == "Rate is unknown: it is a number that is not finite");
  CHECK(std::tuple(finding.file, finding.row, finding.field, finding.line) ==
        std::tuple("T.uasset", "A", "Rate", 0));
  CHECK(table->source().text().empty());
}

TEST_CASE(
    "Each kind of unreadable asset has its own message, and a search passes over other assets") {
  const Workspace folder;
  const std::string good = asset_of_all_types(true);
  const auto with = [&](std::size_t at, const std::string& bytes) {
    return std::string(good).replace(at, bytes.size(), bytes);
  };
  const auto why = [&](const std::string& bytes) {
    return refusal([&] { load_table(Loader(), folder.write("DT_Bad.uasset", bytes)); });
  };
  CHECK_THAT(why(with(12, bytes_of(0, 0))), has("cooked-asset") && has("unversioned"));
  CHECK_THAT(why(AssetWriter(true, /*cooked=*/true).table("Row", {{"A", ""}})),
             has("cooked-asset: the asset is cooked,"));
  CHECK_THAT(why(AssetWriter(true).package("Texture2D", "")), has("not-a-table"));
  CHECK_THAT(why(with(16, bytes_of(1099))), has("unsupported-asset-version") && has("newer"));
  CHECK_THAT(why(good.substr(0, 700)), has("damaged-asset"));
  const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
  CHECK_THAT(why(pointer), has("Git LFS"));

  folder.write("T_Wall.uasset", AssetWriter(true).package("Texture2D", ""));
  for (int i = 0; i < 9; ++i) folder.write("SM_" + std::to_string(i) + ".uasset", pointer);
  const LintResult result = lint({.paths = {folder.path()}});
  CHECK(count_severity(result.findings, Severity::error) == 1);
  CHECK(count_severity(result.findings, Severity::warning) == 5);
  CHECK_THAT(said(result.findings), has("4 more assets") && !has("T_Wall"));
}

TEST_CASE("Every prefix of an asset is refused, and corruptions do no harm") {
  std::vector<std::string> assets{asset_of_all_types(false), asset_of_all_types(true)};
  if (const auto tables = shared_path("real/tables")) {
    for (const char* name : {"roguey/DT_Spells.uasset", "fps-template/ItemTable.uasset",
                             "assorted/ABCharacterStatTable.uasset"})
      assets.push_back(read_bytes({*tables / name, *tables}));
  }
  const Workspace folder;
  const FileRef file{folder.path("T.uasset"), folder.path()};
  const auto fault = [&](const std::string& bytes) {
    return fault_of({}, [&] { read_asset_table({Loader(), file, bytes, file.path}); });
  };
  Random random(9);
  for (const std::string& asset : assets) {
    std::size_t accepted = 0;
    for (std::size_t size = 0; size < asset.size(); ++size)
      accepted += fault(asset.substr(0, size)) ? 0U : 1U;
    CHECK(accepted == 0);
    for (int round = 0; round < 500; ++round) {
      const std::array values{0x7FFFFFFF, -1, -0x7FFFFFFF, static_cast<int>(random.below(40)),
                              static_cast<int>(random.bits() >> 33U)};
      const auto found = fault(std::string(asset).replace(
          random.below(asset.size() - 4), 4, bytes_of(values[random.below(values.size())])));
      REQUIRE((!found || found->rule != rules::could_not_run.id));
    }
  }
}

}  // namespace hitcheck::test
