#include "unreal/cell_text.h"

#include "support/check.h"

namespace hitcheck::test {

/// A list in [], a struct in {}, a map in <>, and a scalar between single quotes.
static std::string cell_outline(const CellValue& value) {
  if (value.kind == CellValue::Kind::scalar) return "'" + value.text + "'";
  const std::string brackets =
      value.kind == CellValue::Kind::list ? "[]" : (value.is_struct() ? "{}" : "<>");
  std::string inner;
  for (const CellValue& child : value.children)
    inner += (inner.empty() ? "" : " ") + (child.key ? *child.key + ":" : "") + cell_outline(child);
  return brackets[0] + inner + brackets[1];
}

static std::string cell_outline(std::string_view text) {
  const auto value = parse_cell(text);
  return value ? cell_outline(*value) : "malformed";
}

TEST_CASE("Cell text is a struct if it has names, a map if it is all pairs, and else a list") {
  CHECK(cell_outline("()") == "[]");
  CHECK(cell_outline("(1, two ,3,)") == "['1' 'two' '3']");
  CHECK(cell_outline(R"(( X = 1,"Max HP"=(Y=),Z=()))") == "{X:'1' Max HP:{Y:''} Z:[]}");
  CHECK(cell_outline(R"((("Fire", 2),(Ice, (N=1))))") == "<Fire:'2' Ice:{N:'1'}>");
  CHECK(cell_outline("(((X=1), a))") == "<(X=1):'a'>");
  CHECK(cell_outline("((1,2),(3,4,5))") == "[['1' '2'] ['3' '4' '5']]");
}

TEST_CASE("Quotes, escapes and macros keep their commas and brackets inside one cell value") {
  CHECK(cell_outline(R"x(("a,b)","say \"hi\"\n","\u00e9\q"))x") ==
        "['a,b)' 'say \"hi\"\n' 'é\\q']");
  CHECK(cell_outline(R"x((T=INVTEXT("a, b)"),N=1))x") == R"x({T:'INVTEXT("a, b)")' N:'1'})x");
}

TEST_CASE("Cell text that is not exactly one bracketed value is refused") {
  for (const char* text : {"", "1", "(1", "(1))", "(1) x", "(X=1,2)", R"(("open))", R"(("a"b))"}) {
    INFO(text);
    CHECK_FALSE(parse_cell(text));
  }
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + std::string(depth, ')');
  };
  CHECK(parse_cell(nested(200)));
  CHECK_FALSE(parse_cell(nested(201)));
}

TEST_CASE("A cell's members know where their names and values start") {
  const CellValue value = parse_cell("(A=1, Bb = (7))").value();
  CHECK(value.children.at(1).key_offset == 6);
  CHECK(value.children.at(1).offset == 11);
  CHECK(value.children.at(1).children.at(0).offset == 12);
}

TEST_CASE("Localised text shows its source string, and other text stays as it is") {
  CHECK(display_text(R"(NSLOCTEXT("[AB]", "key", "Big, old"))") == "Big, old");
  CHECK(display_text(R"(INVTEXT("x"))") == "x");
  CHECK(display_text(R"(LOCTABLE("UI", "ok"))") == R"(LOCTABLE("UI", "ok"))");
  CHECK(display_text("INVTEXT is a macro") == "INVTEXT is a macro");
}

}  // namespace hitcheck::test
