#include "batch/saved_run.h"

#include "batch/output_folder.h"
#include "core/wording.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

constexpr Rule unfinished_run{"unfinished-run", Severity::error};

[[noreturn]] void refuse_cut(const FileRef& file) {
  throw InputError(unfinished_run, file.place(), "the file is cut short",
                   "Copy the folder again, or run the scenarios again.");
}

std::vector<Finding> saved_findings(const Setting& owner) {
  std::vector<Finding> findings;
  for (const Setting& item : owner.at("findings").items()) {
    findings.push_back({item.at("rule").text(),
                        item.at("severity").choice(severity_names, "severity").value,
                        item.at("message").text(), item.at("hint").text(), item.at("file").text(),
                        item.integer_or("line", 0), item.integer_or("column", 0),
                        item.text_or("row", ""), item.text_or("field", "")});
  }
  return findings;
}

/// A name from a file must not lead out of its folder.
std::string safe_name(const Setting& setting) {
  std::string name = setting.text();
  if (folder_name(name) != name)
    setting.fail(quote(name) + " is not a name that hitcheck writes", "Run the scenarios again.");
  return name;
}

Report saved_report(const Setting& entry, const FileRef& folder) {
  Report report{.name = safe_name(entry.at("name")),
                .kind = entry.at("kind").kind() == ValueKind::null ? "" : entry.at("kind").text(),
                .file = entry.at("file").text(),
                .description = entry.at("description").text(),
                .status = entry.at("status").choice(status_names, "status").value,
                .headline = entry.at("headline").text(),
                .findings = saved_findings(entry),
                .root_in_repository = entry.text_or("root_in_repository", "")};
  for (const Setting& image : entry.at("images").items()) report.images.push_back(safe_name(image));
  for (const Setting& file : entry.at("files").items()) report.files.push_back(safe_name(file));
  for (const Setting& figure : entry.items_of("figures"))
    report.figures.push_back({figure.at("label").text(), figure.at("value").text()});
  const FileRef file{folder.path / path_from_utf8(report.name) / report_file, folder.root};
  report.json = read_bytes(file);
  if (!report.json.ends_with("\n}\n") && !report.json.ends_with("\n}\r\n")) refuse_cut(file);
  return report;
}

}  // namespace

std::vector<Attachment> read_attachments(const fs::path& folder, const Report& report) {
  const FileRef root = FileRef::from_argument(folder / path_from_utf8(report.name), ".");
  std::vector<Attachment> attachments;
  for (const auto* names : {&report.images, &report.files}) {
    for (const std::string& name : *names) {
      const FileRef file{root.path / path_from_utf8(name), root.root};
      attachments.push_back({name, read_bytes(file)});
      if (names == &report.images && !attachments.back().bytes.ends_with("IEND\xAE\x42\x60\x82"))
        refuse_cut(file);
    }
  }
  return attachments;
}

RunResult read_saved_run(const fs::path& folder) {
  const FileRef root = FileRef::from_argument(folder, ".");
  const FileRef file{root.path / summary_file, root.root};
  if (!is_file(file.path)) {
    throw InputError(unfinished_run, root.place(),
                     "there is no summary.json here, so this is not the output of a finished run",
                     "Name a folder that was given to run as --out, and check that the run ended.");
  }
  const Setting summary = Setting::load(Loader(), file);
  check_version(summary);
  RunResult result{.findings = saved_findings(summary)};
  for (const Setting& entry : summary.at("scenarios").items())
    result.reports.push_back(saved_report(entry, root));
  if (const auto shard = summary.find("shard")) {
    const int count = shard->at("count").integer({.low = 1, .high = 1e6});
    ShardRecord record{{shard->at("index").integer({.low = 1, .high = 1.0 * count}), count},
                       shard->at("batch").text()};
    for (const Setting& input : shard->at("inputs").members())
      record.inputs[input.key()] = input.text();
    result.shard = std::move(record);
  }
  return result;
}

}  // namespace hitcheck::batch
