#include "tables/csv_layout.h"

#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("The CSV separator is the one that splits the most records, unless a line declares it") {
  CHECK(detect_csv_layout("Name,A\na,x;y;z\n").separator == ',');
  CHECK(detect_csv_layout("Name;A\na;1,2,3\n").separator == ';');
  CHECK(detect_csv_layout("Name\tA\na\t1,5\n").separator == '\t');
  CHECK(detect_csv_layout("Name\na\n").separator == ',');
  const CsvLayout declared = detect_csv_layout("sep=|\nName|A\na|1\n");
  CHECK(declared.separator == '|');
  CHECK(declared.has_preamble);
  CHECK(declared.header.at(1).raw == "A");
}

TEST_CASE("The CSV header is the first record that is no title") {
  const auto header_at = [](std::string_view text) {
    return detect_csv_layout(text).header.at(0).offset;
  };
  CHECK(header_at("Name,A,B\na,1,2\n") == 0);
  CHECK(header_at("Title,,\n\nName,A,B\na,1,2\n") == 9);
  CHECK(header_at("By,Kim,v2\n---,A,B\na,1,2\n") == 10);
  // A longer row with numbers in it is data, however short the header is.
  CHECK(header_at("Name,A\na,1,2,3\n") == 0);
  CHECK(detect_csv_layout("\n \n").header.empty());
}

TEST_CASE("A comma is a decimal mark only where the whole CSV file bears that out") {
  const auto has_decimal_comma = [](std::string_view text) {
    return detect_csv_layout(text).columns.at(1).decimal_comma;
  };
  CHECK(has_decimal_comma("Name;A\na;1,000\n"));
  CHECK(has_decimal_comma("Name,A\na,\"1,5\"\n"));
  CHECK_FALSE(has_decimal_comma("Name,A\na,\"1,000\"\n"));
  CHECK_FALSE(has_decimal_comma("Name,A,B\na,\"1,5\",2.5\n"));
  CHECK_FALSE(has_decimal_comma("Name,A\na,\"1,5\"\nb,all\n"));
}

TEST_CASE("A CSV column is known as unused, numeric or bracketed from all its rows") {
  const auto columns =
      detect_csv_layout("Name,A,B,C\na,,1,(1)\nb, ,2,(2)\nc,,\"1,000\",x\n").columns;
  REQUIRE(columns.size() == 4);
  CHECK_FALSE(columns[1].used);
  CHECK((columns[2].used && columns[2].numeric && !columns[2].bracketed));
  CHECK((columns[3].bracketed && !columns[3].numeric));
}

TEST_CASE("Decimal commas and marks between thousands are told apart") {
  CHECK(with_decimal_point("-1,5") == "-1.5");
  CHECK(with_decimal_point("1.234,5") == "1234.5");
  for (const char* text : {"", "15", ",5", "5,", "1,2,3", "1.2,5", "a,b"})
    CHECK_FALSE(with_decimal_point(text));
  CHECK(could_be_grouped("-12,345,678", ','));
  for (const char* text : {"1,00", "0,500", "1234,567", "1,000.5", "1000"})
    CHECK_FALSE(could_be_grouped(text, ','));
}

}  // namespace hitcheck::test
