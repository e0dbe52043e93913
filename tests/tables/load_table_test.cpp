#include "tables/load_table.h"

#include <fstream>

#include "support/check.h"
#include "support/workspace.h"
#include "tables/typed_rows.h"

namespace hitcheck::test {

static TablePtr table_of(const std::string& text, const std::string& name = "t.csv",
                         const TableOptions& options = {}) {
  return load_table(Loader(), Workspace().write(name, text), options);
}

static std::string rows_of(const TablePtr& table) {
  return one_line(typed_rows(*table, nullptr, nullptr));
}

static std::string json_text(const std::string& text) {
  return one_line(setting_of(text).to_json());
}

static const char* const clean_rows =
    R"({"Axe": {"Speed": 1.5, "Sharp": true, "Label": "Big, old", "Size": {"X": 1, "Y": 2.5}},
  "Bow": {"Speed": 2, "Sharp": false, "Label": "é", "Size": {"X": 3, "Y": 4}}})";

TEST_CASE(
    "A table gives the same rows however a spreadsheet saved it, with a warning only where Unreal "
    "would misread it") {
  const std::string header = "---,Speed,Sharp,Label,Size\n";
  const std::string body =
      "Axe,1.5,True,\"Big, old\",\"(X=1,Y=2.5)\"\nBow,2,False,é,\"(X=3,Y=4)\"\n";
  const std::vector<std::pair<std::string, std::string>> savings{
      {header + body, ""},
      {"\xEF\xBB\xBF" + header + "\r\n,,,,\r\n" + body + ",,,,", ""},
      {",Speed,Sharp,Label,Size,,\rAxe,1.5f,yes,\"Big, old\",\"( X = 1, Y = 2.5 "
       ")\",,\rBow,0x2,NO,\"INVTEXT(\"\"é\"\")\",\"(X=3,Y=4)\",,",
       ""},
      {",Speed,---,Sharp,Label,Size\n,1.5,Axe,True,\"Big, "
       "old\",\"(X=1,Y=2.5)\"\n,2,Bow,False,é,\"(X=3,Y=4)\"\n",
       "in a later column"},
      {"Weapons, draft 2\n\n" + header + body, "text above the header"},
      {"Weapons;;;;\nName;Speed;Sharp;Label;Size\nAxe;1,5;TRUE;Big, "
       "old;(X=1,Y=2.5)\nBow;2;FALSE;é;(X=3,Y=4)\n",
       "';' between cells, text above the header and decimal commas"},
      {"Name\tSpeed\tSharp\tLabel\tSize\nAxe\t1,5\tTRUE\tBig, "
       "old\t(X=1,Y=2.5)\nBow\t2\tFALSE\té\t(X=3,Y=4)\n",
       "tabs between cells and decimal commas"},
      {header + "Axe,\"1,5\",True,\"Big, old\",\"(X=1,Y=2.5)\",\nBow,2,False,é,\"(X=3,Y=4)\"\n",
       "decimal commas and rows with more separators"}};
  for (const auto& [text, quirk] : savings) {
    INFO(text);
    const TablePtr table = table_of(text);
    CHECK(rows_of(table) == json_text(clean_rows));
    CHECK(table->findings().size() == (quirk.empty() ? 0 : 1));
    CHECK_THAT(said(table->findings()), has(quirk));
  }
}

TEST_CASE(
    "Unreal's JSON, with structs as text or Blueprint suffixes, and an FModel dump give the same "
    "rows") {
  const std::string suffix = "_8_0123456789ABCDEF0123456789ABCDEF";
  CHECK(
      rows_of(table_of(
          R"j([{"Name": "Axe", "Speed)j" + suffix +
              R"j(": 1.5, "Sharp": true, "Label": "NSLOCTEXT(\"a\", \"b\", \"Big, old\")", "Size": "(X=1,Y=2.5)"},
    {"Name": "Bow", "Speed": 2, "Sharp": false, "Label": "é", "Size": {"X": 3, "Y": 4}}])j",
          "t.json")) == json_text(clean_rows));
  const TablePtr dump = table_of(
      R"([{"Type": "DataTable", "Name": "DT", "Properties": {"RowStruct": {"ObjectName": "Class'ItemRow'", "ObjectPath": "/Script/G"}},
    "Rows": {"Axe": {"Kind": "EKind::Tool", "Label": {"Namespace": "", "Key": "k", "SourceString": "Big"}, "Drops": [{"Key": "rat", "Value": 2}],
    "Icon": {"ObjectName": "Texture2D'T_A'", "ObjectPath": "G/Content/UI/T_A.0"}, "Mesh": null}}}])",
      "t.json");
  CHECK(
      rows_of(dump) ==
      json_text(
          R"({"Axe": {"Kind": "Tool", "Label": "Big", "Drops": {"rat": 2}, "Icon": "/Game/UI/T_A.T_A", "Mesh": "None"}})"));
  CHECK(dump->declared_struct() == "ItemRow");
}

TEST_CASE("Cell text gives arrays, maps and tags, while a remark in brackets stays text") {
  const std::string csv = R"csv(---,List,Map,Tags,Note
a,"(1,2)","((""Fire"", 2),(Ice, 1))","(GameplayTags=((TagName=""A.B"")))",(unused)
b,,(),(GameplayTags=),007
c,(3),,,"two
lines ""quoted"""
)csv";
  CHECK(
      rows_of(table_of(csv)) ==
      json_text(
          R"j({"a": {"List": [1, 2], "Map": {"Fire": 2, "Ice": 1}, "Tags": {"GameplayTags": [{"TagName": "A.B"}]}, "Note": "(unused)"},
    "b": {"List": [], "Map": [], "Tags": {"GameplayTags": []}, "Note": "007"}, "c": {"List": [3], "Map": "", "Tags": "", "Note": "two\nlines \"quoted\""}})j"));
}

TEST_CASE("A nested value knows its place through doubled quotes and JSON escapes") {
  const TablePtr csv =
      table_of("---,Cell\na,\"(T=\"\"é\"\",\nN=(V=7))\"\nb,\"(T=\"\"x\"\",N=(V=8))\"");
  const auto place_in = [](const TablePtr& table, std::size_t row) {
    const Place place = Field(*table, table->rows()[row])["cell"]["n"]["v"].place();
    return std::tuple(place.line, place.column, place.field);
  };
  CHECK(place_in(csv, 0) == std::tuple(3, 6, "Cell.N.V"));
  CHECK(place_in(csv, 1) == std::tuple(4, 18, "Cell.N.V"));
  CHECK(place_in(table_of(R"j([{"Name":"a","Cell":"(T=\"\u00e9\",N=(V=7))"}])j", "t.json"), 0) ==
        std::tuple(1, 41, "Cell.N.V"));
}

TEST_CASE("What Unreal drops or mangles on import is reported at its place") {
  const TablePtr table = table_of(
      "---,A,B,a,\nFire "
      "Ball,1,\"(X=1,Y=2)\",3,4\nfireball,1,,3,\nNone,1,,3,\nlong,1,2,3,4,5\nshort,\"1,000\"\nbad,"
      "1,\"(X=1\",3,\n");
  CHECK_THAT(said(table->findings()), has(":1:9 duplicate-field") && has(":1:11 unnamed-column") &&
                                          has(":3:1 duplicate-row") && has(":4:1 dropped-row") &&
                                          has(":5:14 dropped-row") && has(":6:7 short-row") &&
                                          has(":6:7 ambiguous-number") &&
                                          has(":7:7 malformed-cell"));
  CHECK(table->rows().size() == 3);
  CHECK_THAT(refusal([] { table_of("---,A\na,\"open\nb,2\n"); }), has(":2:3 syntax-error"));
  CHECK_THAT(refusal([] { table_of("---,A\n<<<<<<< ours\na,1\n=======\na,2\n>>>>>>> theirs\n"); }),
             has("merge conflict"));
}

TEST_CASE("A legacy code page is named as the cause, and can be read when it is given") {
  const std::string korean = "---,Label\na,\xB0\xCB\n";
  CHECK_THAT(refusal([&] { table_of(korean); }),
             has(":2:3 bad-encoding") && has("code page") && has("--encoding"));
  CHECK(rows_of(table_of(korean, "t.csv", {.encoding = "cp949"})) ==
        json_text(R"({"a": {"Label": "검"}})"));
}

TEST_CASE("Naming a code page leaves a project's Unicode tables as they are") {
  const TablePtr table = table_of("---,Label\na,검\n", "t.csv", {.encoding = "cp949"});
  CHECK(rows_of(table) == json_text(R"({"a": {"Label": "검"}})"));
  CHECK(table->findings().empty());
}

TEST_CASE("A table that is not in the code page named is refused at its first bad byte") {
  CHECK_THAT(refusal([] { table_of("---,A\na,\xB0\xCB\xB0\n", "t.csv", {.encoding = "cp949"}); }),
             has("t.csv:2:4 bad-encoding: the file is neither UTF-8 nor in the code page"));
}

TEST_CASE("UTF-16 without a byte order mark is refused with the fix, in either byte order") {
  const auto widened = [](std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
  };
  for (const bool big_endian : {false, true}) {
    const auto refused = has(std::string(big_endian ? ":1:1" : ":1:2") +
                             " bad-encoding: the first line has a NUL byte: the file is not text, "
                             "or is UTF-16 with no byte order mark | Save it as UTF-8");
    CHECK_THAT(refusal([&] { table_of(widened("---,A\na,1\n", big_endian)); }), refused);
    CHECK_THAT(refusal([&] { table_of(widened(R"([{"Name": "a"}])", big_endian), "t.json"); }),
               refused);
  }
}

TEST_CASE("A large table keeps its values when its file is cut short or saved again") {
  const std::string gap(5'000'000, '\n');
  const Workspace folder;
  const FileRef file = folder.write("t.csv", "---,A\na,1\n" + gap + "b,2");
  const TablePtr table = load_table(Loader(), file);
  const std::string rows = json_text(R"({"a": {"A": 1}, "b": {"A": 2}})");

  fs::resize_file(file.path, 0);
  CHECK(rows_of(table) == rows);
  CHECK(table->rows().back().key.place().line == 5'000'003);

  // In place, as an editor may save it, and not by renaming a new file.
  std::ofstream(file.path, std::ios::binary) << "---,A\na,7\n" << gap << "b,8";
  CHECK(rows_of(table) == rows);
}

TEST_CASE("Real tables are read with their rows and values") {
  const auto folder = shared_path("real/tables");
  if (!folder) return;
  const auto value = [&](const std::string& file, std::initializer_list<std::string_view> steps) {
    const Json rows =
        typed_rows(*load_table(Loader(), {*folder / file, *folder}), nullptr, nullptr);
    const Json* at = &rows;
    for (const std::string_view step : steps) at = at == nullptr ? nullptr : child_of(*at, step);
    return at == nullptr ? "nothing" : one_line(*at);
  };
  CHECK(value("assorted/rivers.csv", {"1", "MarkovText"}) == "\"Cuanza\"");
  CHECK(value("assorted/ABCharacterStatTable.csv", {"CLVL2", "AttackSpeed"}) == "1.05");
  CHECK(value("assorted/BaseSettingsDataTable.json",
              {"Settings.TextLine", "SettingsPicker", "PrimaryData", "Padding", "Bottom"}) == "48");
  CHECK(value("fps-template/ItemTable.csv", {"0", "IsProjectileBounce"}) == "false");
  CHECK(value("roguey/DT_Classes.csv", {"melee", "StartingItems", "7", "Quantity"}) == "500");
  CHECK(value("roguey/DT_Dialogue.csv", {"guide_choice_1", "Choices", "2", "ChoiceText"}) ==
        "\"I am ready. Goodbye.\"");
}

}  // namespace hitcheck::test
