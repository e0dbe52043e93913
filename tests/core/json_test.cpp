#include "core/json.h"

#include <limits>

#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("Whole numbers are written without a point, and those that are not finite as null") {
  CHECK(one_line(Json::array({3.0, -0.0, 0.25, 1e300, std::numeric_limits<double>::infinity(),
                              std::optional<int>(), std::optional(2)})) ==
        "[3, 0, 0.25, 1e+300, null, null, 2]");
}

TEST_CASE("One line of JSON keeps its order, and leaves the text in its strings alone") {
  CHECK(one_line(Json::object({{"z", "a,\nb"}, {"a", Json::array()}, {"bad", "\xFF"}})) ==
        "{\"z\": \"a,\\nb\", \"a\": [], \"bad\": \"\xEF\xBF\xBD\"}");
}

TEST_CASE("Values are the same in any order of members, but not of items") {
  const auto same = [](const char* a, const char* b) {
    return same_values(Json::parse(a), Json::parse(b));
  };
  CHECK(same(R"([{"a": 1, "b": [2]}])", R"([{"b": [2.0], "a": 1}])"));
  CHECK_FALSE(same("[1, 2]", "[2, 1]"));
  CHECK_FALSE(same(R"({"a": 1})", R"({"b": 1})"));
  CHECK_FALSE(same(R"({"a": 1})", R"({"a": 1, "b": 1})"));
}

}  // namespace hitcheck::test
