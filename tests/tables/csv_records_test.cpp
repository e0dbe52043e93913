#include "tables/csv_records.h"

#include "support/check.h"

namespace hitcheck::test {

using SplitRecords = std::vector<std::vector<std::string>>;

static SplitRecords split_records(std::string_view text, char separator = ',') {
  SplitRecords records;
  CsvReader reader(text, separator);
  std::string buffer;
  for (CsvRecord record; reader.next(record);) {
    records.emplace_back();
    for (const CsvCell& cell : record) records.back().emplace_back(cell.text(buffer));
  }
  return records;
}

TEST_CASE("CR, LF and CRLF each end a CSV record, and one with no text is skipped") {
  CHECK(split_records("a,b,c\rd\ne\r\n\r\n, ,\nf,,\n\x1A") ==
        SplitRecords{{"a", "b", "c"}, {"d"}, {"e"}, {"f", "", ""}});
  CHECK(split_records("").empty());
  CHECK(split_records("a,b;c;", ';') == SplitRecords{{"a,b", "c", ""}});
}

TEST_CASE("A CSV cell is quoted only if it starts with a quote, and is never trimmed") {
  CHECK(split_records("\"a,\r\nb\",\"say \"\"hi\"\"\",\"\",x") ==
        SplitRecords{{"a,\r\nb", "say \"hi\"", "", "x"}});
  CHECK(split_records(R"( "a,b" ,5" nail)") == SplitRecords{{" \"a", "b\" ", "5\" nail"}});
  CHECK(split_records(R"("a,b"c,d,e)") == SplitRecords{{"a,bc", "d", "e"}});
}

TEST_CASE("An unclosed quote takes the rest of the CSV file, and its place is kept") {
  CsvReader reader("a,1\nb,\"open\nc,3\n", ',');
  CsvRecord record;
  REQUIRE(reader.next(record));
  CHECK(reader.unclosed_quote() == std::string_view::npos);
  REQUIRE(reader.next(record));
  CHECK(record.at(1).raw == "\"open\nc,3\n");
  CHECK(record.at(1).offset == 6);
  CHECK(reader.unclosed_quote() == 6);
  CHECK_FALSE(reader.next(record));
}

}  // namespace hitcheck::test
