#include "tables/same_value.h"

#include "support/check.h"
#include "support/text_tables.h"

namespace hitcheck::test {

/// Each is the whole cell of a CSV table, as written there.
static bool same_cells(const std::string& a, const std::string& b) {
  const Table table = csv_table_from("---,A,B\nrow," + a + "," + b + "\n");
  const Field row(table, table.rows().at(0));
  const bool same = same_scalar(row["A"], row["B"], nullptr);
  CHECK(same == same_scalar(row["B"], row["A"], nullptr));
  return same;
}

TEST_CASE("Numbers are the same if they give one 32-bit float, but whole ones must be equal") {
  CHECK(same_cells("1.5f", "1.500000"));
  CHECK(same_cells("0x10", "16.0"));
  CHECK(same_cells("0.1", "0.100000001"));
  CHECK_FALSE(same_cells("0.1", "0.1000004"));
  CHECK_FALSE(same_cells("16777216", "16777217"));
}

TEST_CASE("Between formats, a number is also the same as its six exported decimals") {
  const Table csv = csv_table_from("---,A\nrow,0.333333\n");
  const Table json = json_table_from(R"([{"Name": "row", "Near": 0.3333333, "Far": 0.333334}])");
  const Field exported = Field(csv, csv.rows().at(0))["A"];
  CHECK(same_scalar(exported, Field(json, json.rows().at(0))["Near"], nullptr));
  CHECK_FALSE(same_scalar(exported, Field(json, json.rows().at(0))["Far"], nullptr));
}

TEST_CASE("Flags, enums, references, tags and texts are the same in each of their spellings") {
  CHECK(same_cells("TRUE", "yes"));
  CHECK(same_cells("EKind::Fire", "Fire"));
  CHECK(same_cells("Texture2D'/Game/UI/T.T'", "/game/ui/t"));
  CHECK(same_cells("(TagName=A.B)", "A.B"));
  CHECK(same_cells(R"(INVTEXT("Axe"))", "Axe"));
  CHECK_FALSE(same_cells("True", "0"));
  CHECK_FALSE(same_cells("EKind::Fire", "EOther::Fire"));
  CHECK_FALSE(same_cells("/Game/UI/T.T", "/Game/UI/T.U"));
  CHECK_FALSE(same_cells("Axe", "axe"));
}

TEST_CASE("A blank cell is the same as any zero, and as nothing else") {
  for (const char* zero : {"0", "0.0", "False", "None", "()", "(X=0)"}) CHECK(same_cells("", zero));
  for (const char* other : {"1", "True", "Axe", "(0)", "(X=1)"}) CHECK_FALSE(same_cells("", other));
}

TEST_CASE("Every spelling of a map's key gives one key") {
  CHECK(map_key("1.50") == "1.5");
  CHECK(map_key("EKind::Cold Iron") == "coldiron");
  CHECK(map_key(R"((TagName="A.B"))") == "a.b");
  CHECK(map_key("Class'/Game/A/B.B'") == "/game/a/b");
}

}  // namespace hitcheck::test
