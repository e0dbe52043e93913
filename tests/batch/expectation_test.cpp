#include "batch/expectation.h"

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static std::string verdict(const std::string& expectation) {
  const Json results = setting_of(R"({"a/b": {"~": 5}, "list": ["x"], "none": null})").to_json();
  const auto failure = batch::Expectation(setting_of(expectation)).check(results).failure;
  return failure ? said({&*failure, 1}) : "met";
}

TEST_CASE("Expectations compare, and say what was expected and what was there") {
  CHECK(verdict(R"({"at": "/a~1b/~0", "near": 5.5, "within": 0.5})") == "met");
  CHECK(verdict(R"({"at": "/list", "equals": ["x"]})") == "met");
  CHECK(verdict(R"({"at": "/none", "equals": null})") == "met");
  CHECK_THAT(verdict(R"({"at": "/a~1b/~0", "min": 1, "max": 4})"),
             has("expected at least 1 and at most 4, actual 5"));
  CHECK_THAT(verdict(R"({"at": "/none", "max": 4})"), has("actual null"));
}

TEST_CASE("A pointer that finds nothing fails, and names the nearest key") {
  CHECK_THAT(verdict(R"({"at": "/lsit/0", "equals": null})"),
             has("actual nothing") && has("\"list\""));
  CHECK_THAT(verdict(R"({"at": "/list/1", "equals": "x"})"), has("has 1 item"));
}

TEST_CASE("An expectation that tests nothing is refused") {
  for (const char* text :
       {R"({"at": "/none"})", R"({"at": "/none", "near": 1})", R"({"at": "none", "equals": 1})"}) {
    CHECK_THAT(refusal([&] { verdict(text); }), has("invalid-setting"));
  }
}

}  // namespace hitcheck::test
