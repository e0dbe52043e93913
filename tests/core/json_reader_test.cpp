#include "core/json_reader.h"

#include <nlohmann/json.hpp>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("JSON values know their line and column, whatever ends the lines") {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string text = "{";
    text.append(end)
        .append("  // note")
        .append(end)
        .append(R"(  "é": [1, "x"],)")
        .append(end)
        .append("}");
    const auto document = parse_json(source_from_text(text, "t")).document;
    const Value second = *std::next(document->root().member("é").begin());
    CHECK(second.text() == "x");
    CHECK(second.place().line == 3);
    CHECK(second.place().column == 12);
    CHECK(document->root().path_to(second) == "é[1]");
  }
}

TEST_CASE("JSON that is read and written again means the same to another parser") {
  const std::string text =
      R"({"a": [0, -0.5, 1e3, 2.5E-2, true, false, null], "b": {"": {}, "c": []},
    "s": "tab\t \"q\" \\ \/ \u00e9 \ud83d\ude00 한글 \u0000"})";
  CHECK(Json::parse(pretty(setting_of(text).to_json())) == Json::parse(text));
}

TEST_CASE("Every truncation of a JSON file is refused") {
  const std::string text = R"({"a": [1.5e3, true, null, "x\u00e9\n"], /* c */ "b": {"c": -2}})";
  for (std::size_t size = 0; size < text.size(); ++size) {
    CHECK_THAT(refusal([&] { setting_of(text.substr(0, size)); }), has("syntax-error"));
  }
}

TEST_CASE("A scalar keeps its text whatever its length, also as the document grows") {
  std::string json = "[";
  for (std::size_t length = 0; length < 40; ++length)
    json += '"' + std::string(length, 'x') + "\",";
  const auto document = parse_json(source_from_text(json + "]", "text")).document;
  std::size_t length = 0;
  for (const Value item : document->root()) CHECK(item.text() == std::string(length++, 'x'));
  CHECK(length == 40);
  CHECK(document->root().text().empty());
}

TEST_CASE("Malformed JSON is refused at the fault") {
  const auto fault = [](const std::string& text) { return refusal([&] { setting_of(text); }); };
  CHECK_THAT(fault("[1,\n NaN]"), has("text:2:2") && has("NaN"));
  CHECK_THAT(fault("[1 2]"), has("text:1:4"));
  CHECK_THAT(fault("[1e999]"), has("text:1:2"));
  CHECK_THAT(fault("{} {}"), has("text:1:4"));
  CHECK_THAT(fault("[\"caf\xE9\"]"), has("text:1:6 bad-encoding"));
  CHECK_THAT(fault(std::string(100000, '[')), has("syntax-error"));
}

TEST_CASE("A key has its own place, however the keys before it were indented") {
  const std::string text =
      "[{\"a\": 1,\n  \"b\": 2}, {\"a\": 1,\n  \"b\": 2}, {\"a\": 1, \"b\" : 2}, {\"a\": 1,\n  "
      "\"b\": 2,}]";
  const ParsedJson parsed = parse_json(source_from_text(text, "t"));
  std::size_t written = 0;
  for (const Value row : parsed.document->root()) {
    written = text.find("\"b\"", written + 1);
    CHECK(row.member("b").key_offset() == written);
  }
  CHECK(parsed.first_non_standard_token == text.rfind(','));
}

}  // namespace hitcheck::test
