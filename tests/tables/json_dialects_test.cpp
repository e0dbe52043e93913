#include "tables/json_dialects.h"

#include "core/json_reader.h"
#include "support/check.h"
#include "support/text_tables.h"
#include "support/workspace.h"
#include "tables/same_value.h"

namespace hitcheck::test {

/// The field F of a dump's only row, which is written as `json`.
static std::string dumped_field(const std::string& json) {
  const Table table =
      json_table_from(R"([{"Type": "DataTable", "Rows": {"A": {"F": )" + json + "}}}]");
  REQUIRE(table.format() == TableFormat::dump);
  return value_text(Field(table, table.rows().at(0))["F"]);
}

TEST_CASE("FModel's references, texts, enums and maps read as Unreal's export spells them") {
  CHECK(dumped_field(R"({"ObjectName": "Texture2D'T'", "ObjectPath": "G/Content/UI/T.0"})") ==
        "/Game/UI/T.T");
  CHECK(dumped_field(R"({"ObjectName": "Texture2D'T'", "ObjectPath": "Engine/Content/T.2"})") ==
        "Engine/Content/T.T");
  CHECK(dumped_field(R"({"AssetPathName": "/Game/M.M", "SubPathString": ""})") == "/Game/M.M");
  CHECK(dumped_field(R"({"CultureInvariantString": null})").empty());
  CHECK(dumped_field("null") == "None");
  CHECK(dumped_field(R"("EKind::Fire")") == "Fire");
  CHECK(dumped_field(R"("use std::sort")") == "use std::sort");
  CHECK(dumped_field(R"([{"Key": "EKind::Ice", "Value": [1, 2]}])") == "(Ice=(1,2))");
  CHECK(dumped_field(R"([{"Key": 1, "Value": 2, "Extra": 3}])") == "((Key=1,Value=2,Extra=3))");
}

TEST_CASE("In Unreal's JSON only a string that is a whole struct is taken apart") {
  const Table table = json_table_from(
      R"j([{"Name": "A", "At": "(X=1)", "List": "(1,2)", "Cut": "(X=1", "Kind": "EKind::Fire"}])j");
  const Field row(table, table.rows().at(0));
  CHECK(row["At"]["X"].value().text() == "1");
  CHECK(table.written(row["At"].value()) == "(X=1)");
  CHECK(row["List"].value().text() == "(1,2)");
  CHECK(row["Cut"].value().text() == "(X=1");
  CHECK(row["Kind"].value().text() == "EKind::Fire");
}

TEST_CASE("JSON that is already in the export's form is not copied") {
  const auto plain = parse_json(source_from_text(R"j([{"Note": "(old)"}])j", "t")).document;
  CHECK(in_export_form(plain, JsonDialect::unreal) == plain);
}

TEST_CASE("A dump of another kind of asset is no table, though its objects have names") {
  CHECK_THAT(refusal([] {
               json_table_from(
                   R"([{"Type": "Texture2D", "Name": "T", "Class": "UScriptClass'Texture2D'"}])");
             }),
             has("t.json:1:1 not-a-table"));
}

}  // namespace hitcheck::test
