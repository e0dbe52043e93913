// A program written against the public headers of release d504a78. It names every member of
// theirs, so it stops compiling if one is renamed or changes its type. Run it in `game`.
#include <algorithm>
#include <iostream>

#include <hitcheck/hitcheck.h>

namespace {

void print(const hitcheck::Finding& finding) {
  const std::vector<std::string> texts{finding.rule, finding.file,    finding.row,    finding.field,
                                       finding.hint, finding.message, finding.excerpt};
  std::cout << texts[0] << ' ' << texts[1] << ':' << finding.line << ':' << finding.column << ' '
            << texts[2] << ' ' << texts[3] << ' ' << finding.caret << '\n';
}

void lint_tables() {
  const hitcheck::LintResult result = hitcheck::lint({.paths = {"data"},
                                                      .root = ".",
                                                      .jobs = 1,
                                                      .config = "data/hitcheck.json",
                                                      .headers = {},
                                                      .montages = "data/montages.json",
                                                      .baseline = {},
                                                      .update_baseline = false,
                                                      .encoding = "cp1252"});
  for (const hitcheck::TableSummary& table : result.tables)
    std::cout << table.file << ' ' << table.rows << table.row_struct << '\n';
  for (const hitcheck::Finding& finding : result.findings) {
    if (finding.severity == hitcheck::Severity::error) print(finding);
  }
  std::cout << result.complete << ' ' << result.suppressed << ' ' << result.baselined << '\n';
}

void run_scenarios() {
  std::size_t finished = 0;
  const hitcheck::RunResult result =
      hitcheck::run({.paths = {"batch/lunge.json"},
                     .out = {},
                     .root = ".",
                     .jobs = 1,
                     .seed = 7,
                     .overrides = {"description=From a program"},
                     .images = false,
                     .encoding = "",
                     .shard = hitcheck::Shard{.index = 1, .count = 1},
                     .progress = [&](std::size_t done, std::size_t /*all*/) { finished = done; }});
  const hitcheck::ShardRecord shard = result.shard.value_or(hitcheck::ShardRecord());
  std::cout << finished << ' ' << result.findings.size() << ' ' << shard.index << '/' << shard.count
            << ' ' << shard.batch.size() << ' ' << shard.inputs.size() << '\n';
  for (const hitcheck::Report& report : result.reports) {
    const std::vector<hitcheck::Status> statuses{hitcheck::Status::pass, hitcheck::Status::fail,
                                                 hitcheck::Status::error};
    std::cout << report.name << ' ' << report.kind << ' ' << report.file << ' '
              << report.description << ' '
              << std::ranges::find(statuses, report.status) - statuses.begin() << ' '
              << report.detailed_rule << ' ' << report.images.size() + report.files.size() << ' '
              << (report.headline.empty() || report.json.empty() || report.details.empty()) << '\n';
    for (const hitcheck::KeyFigure& figure :
         std::vector(report.figures.begin(), report.figures.begin() + 1))
      std::cout << figure.label << ": " << figure.value << '\n';
    for (const hitcheck::Finding& finding : report.findings) {
      if (finding.severity == hitcheck::Severity::warning ||
          finding.severity == hitcheck::Severity::note)
        print(finding);
    }
  }
}

}  // namespace

int main() {
  lint_tables();
  run_scenarios();
}
