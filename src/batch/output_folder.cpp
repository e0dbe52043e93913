#include "batch/output_folder.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/text.h"
#include "report/html_report.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

constexpr const char* index_file = "index.html";

/// Our own files, and the names that Windows keeps for devices.
bool is_reserved(const std::string& name) {
  const std::string stem = name.substr(0, name.find('.'));
  const bool port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]);
  return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
         name == summary_file || name == index_file;
}

/// The file's bytes; none if it is not there. `mark` is in every such file of ours.
std::string refuse_foreign(const fs::path& file, std::string_view mark) {
  if (!is_file(file)) return "";
  std::string bytes = read_bytes({file, file.parent_path()});
  if (bytes.find(mark) != std::string::npos) return bytes;
  throw InputError(rules::unwritable_file, {.file = to_utf8(file)},
                   "hitcheck did not write this file, and will not replace it",
                   "Remove it, or give another folder as --out.");
}

std::vector<std::string> files_listed_in(const std::string& report) {
  std::vector<std::string> names;
  const Json json = Json::parse(report, nullptr, false);
  for (const char* key : {"images", "files"}) {
    const Json* files = child_of(json, key);
    for (const Json& file : files == nullptr ? Json() : *files) {
      const std::string name = file.is_string() ? file.get<std::string>() : "";
      if (name != report_file && folder_name(name) == name) names.push_back(name);
    }
  }
  return names;
}

const fs::path& made_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (is_folder(folder)) return folder;
  throw InputError(rules::unwritable_file, {.file = to_utf8(folder)},
                   "cannot make the folder: " + error.message(), "Give another as --out.");
}

}  // namespace

std::string folder_name(std::string_view name) {
  constexpr std::size_t longest = 200;  // Bytes.
  std::string result = printable(name);
  std::ranges::replace_if(
      result,
      [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; },
      '_');
  // Names from a matrix differ only at their ends.
  if (result.size() > longest)
    result = fmt::format("{}{}", shorten(result, longest / 5), digest_of(result));
  if (result.empty() || result.back() == '.' || result.back() == ' ') result += '_';
  return is_reserved(lower(result)) ? "_" + result : result;
}

OutputFolder::OutputFolder(const fs::path& out) : out_(out), lock_(made_folder(out)) {
  if (lock_.is_refused())
    throw InputError(rules::unwritable_file, {.file = to_utf8(out)},
                     "another run of hitcheck is writing to this folder",
                     "Wait for it to end, or give each run an --out of its own.");
  const std::array<std::pair<const char*, std::string_view>, 2> marks{
      {{summary_file, "\"counts\": {"}, {index_file, "<title>hitcheck results"}}};
  for (const auto& [name, mark] : marks) refuse_foreign(out / name, mark);
  for (const auto& [name, mark] : marks) {
    std::error_code error;
    if (is_file(out / name)) fs::remove(out / name, error);
    if (error)
      throw InputError(rules::unwritable_file, {.file = to_utf8(out / name)},
                       "cannot remove the earlier run's file: " + error.message(),
                       "Check that the folder is writable.");
  }
}

void OutputFolder::write_report(const Report& report,
                                std::span<const Attachment> attachments) const {
  const fs::path folder = out_ / path_from_utf8(report.name);
  const std::vector<std::string> earlier =
      files_listed_in(refuse_foreign(folder / report_file, "\"expectations\": ["));
  std::vector<FileContent> files;
  for (const Attachment& file : attachments)
    files.push_back({folder / path_from_utf8(file.file_name), file.bytes});
  files.push_back({folder / report_file, report.json});
  write_together(files);
  for (const std::string& name : earlier) {
    std::error_code ignored;
    if (std::ranges::count(attachments, name, &Attachment::file_name) == 0)
      fs::remove(folder / path_from_utf8(name), ignored);
  }
}

void OutputFolder::finish(const std::string& page, const Json& summary) const {
  const std::string text = pretty(summary);
  write_together(
      std::array{FileContent{out_ / index_file, page}, FileContent{out_ / summary_file, text}});
}

void OutputFolder::finish(const RunResult& result) const {
  finish(to_html(result), to_json(result));
}

}  // namespace hitcheck::batch
