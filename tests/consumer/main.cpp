// Lints and runs the example game in the working folder.
#include <algorithm>

#include <hitcheck/hitcheck.h>

int main() {
  const hitcheck::LintResult tables = hitcheck::lint({.paths = {"data"}});
  const hitcheck::RunResult result = hitcheck::run({.paths = {"scenarios"}, .out = "out"});
  const bool found =
      std::ranges::count(tables.findings, "min-above-max", &hitcheck::Finding::rule) == 1;
  const auto passed =
      std::ranges::count(result.reports, hitcheck::Status::pass, &hitcheck::Report::status);
  return found && passed > 0 && passed == std::ssize(result.reports) ? 0 : 1;
}
