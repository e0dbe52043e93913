#include <fstream>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/rule_example.h"
#include "support/check.h"

namespace hitcheck::test {
namespace {

/// The place of each finding of the rule, from lines of `place: severity: message [rule]`.
std::set<std::string> places_of_rule(const std::string& rule, const Process& process) {
  std::set<std::string> places;
  std::istringstream lines(process.out + process.err);
  for (std::string line; std::getline(lines, line);) {
    if (!line.ends_with(" [" + rule + "]")) continue;
    const std::string first = line.substr(0, line.find(": "));
    places.insert(first == "error" || first == "warning" || first == "note" ? "" : first);
  }
  return places;
}

void check_rule_examples(bool with_shell) {
  for (const RuleExample& example : rule_examples()) {
    if (example.needs_shell() != with_shell) continue;
    const Process bad = example.run(ExampleSide::bad);
    const Process good = example.run(ExampleSide::good);
    INFO(example.rule << "\nBad:\n" << bad.out << bad.err << "Good:\n" << good.out << good.err);
    CHECK(places_of_rule(example.rule, bad) == std::set{example.place});
    CHECK(places_of_rule(example.rule, good).empty());
    CHECK(good.status == 0);
  }
}

}  // namespace

TEST_CASE("Each rule's bad example is found at its place, and the mended one passes") {
  check_rule_examples(false);
}

// A sanitizer's shadow memory does not fit under a cap.
#ifndef HITCHECK_SANITIZED
TEST_CASE("Each rule that needs a cap on memory is found, and the mended input passes", "[shell]") {
  check_rule_examples(true);
}
#endif

TEST_CASE("Every rule of the manual has an example, and every example has a rule there") {
  std::set<std::string> without_example;
  std::ifstream manual(project_path("docs/rules.md"));
  for (std::string line; std::getline(manual, line);) {
    if (line.starts_with("### ")) without_example.insert(line.substr(4));
  }
  const std::set<std::string> in_manual = without_example;
  for (const RuleExample& example : rule_examples()) {
    INFO(example.rule);
    CHECK(in_manual.contains(example.rule));
    without_example.erase(example.rule);
  }
  INFO("Add to tests/rules/examples: " << fmt::format("{}", fmt::join(without_example, ", ")));
  CHECK(without_example.empty());
}

}  // namespace hitcheck::test
