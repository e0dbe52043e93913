#include "tables/struct_match.h"

#include "support/check.h"
#include "support/text_tables.h"
#include "unreal/headers/cpp_header.h"

namespace hitcheck::test {

static std::string struct_matched_to(const Table& table) {
  Declarations declared;
  read_header(R"(
    USTRUCT() struct FSword : FTableRowBase { UPROPERTY() int32 Price; UPROPERTY() float Weight; UPROPERTY() float Damage; };
    USTRUCT() struct FArmour : FTableRowBase { UPROPERTY() int32 Price; UPROPERTY() float Weight; UPROPERTY() float Block; };
    USTRUCT() struct FNoRow { UPROPERTY() float Left; UPROPERTY() float Right; };)",
              declared);
  const Schema schema(std::move(declared));
  const StructType* type = match_struct(table, schema).type;
  return type == nullptr ? "none" : type->name;
}

TEST_CASE("A table matches the row struct most like its columns, despite case, spaces and a slip") {
  CHECK(struct_matched_to(csv_table_from("---,price,Weight,Dam age\na,1,2,3\n")) == "FSword");
  CHECK(struct_matched_to(csv_table_from("---,Price,Weight,Blok\na,1,2,3\n")) == "FArmour");
}

TEST_CASE("A table matches no struct with too few of its columns, and none that is no row") {
  CHECK(struct_matched_to(csv_table_from("---,Damage,Colour,Sound\na,1,2,3\n")) == "none");
  CHECK(struct_matched_to(csv_table_from("---,Left,Right\na,1,2\n")) == "none");
}

TEST_CASE("Between structs that fit equally, the table's file name decides, or none is taken") {
  const std::string text = "---,Price,Weight\na,1,2\n";
  CHECK(struct_matched_to(csv_table_from(text, "DT_Swords.csv")) == "FSword");
  CHECK(struct_matched_to(csv_table_from(text, "DT_Armour.csv")) == "FArmour");
  CHECK(struct_matched_to(csv_table_from(text, "DT_Items.csv")) == "none");
}

TEST_CASE("The struct that a table names wins over its columns, even if no header has it") {
  Table table = csv_table_from("---,Price,Weight,Damage\na,1,2,3\n");
  table.declare_struct("Armour");
  CHECK(struct_matched_to(table) == "FArmour");
  table.declare_struct("Potion");
  CHECK(struct_matched_to(table) == "none");
}

}  // namespace hitcheck::test
