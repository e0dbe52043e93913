#include "support/workspace.h"

#include <cstdlib>
#include <iostream>
#include <random>

#include <fmt/core.h>

#include "commands/example.h"
#include "core/text.h"

namespace hitcheck::test {

const Json& Ran::at(const std::string& pointer) const {
  const Json* value = whole.child("results");
  for (const std::string_view step : split(pointer, '/')) {
    if (!step.empty()) value = value->child(step);
    if (value == nullptr)
      throw std::runtime_error(fmt::format("nothing at {}\n{}", pointer, said(findings)));
  }
  return *value;
}

Workspace::Workspace() {
  std::random_device entropy;
  do {
    folder_ = fs::temp_directory_path() / fmt::format("hitcheck-test-{}", entropy());
  } while (!fs::create_directory(folder_));
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path Workspace::path(const std::string& name) const {
  return folder_ / path_from_utf8(name);
}

FileRef Workspace::write(const std::string& name, std::string_view bytes) const {
  write_whole(path(name), bytes);
  return {path(name), folder_};
}

std::string Workspace::read(const std::string& name) const {
  return read_bytes({path(name), folder_});
}

Ran Workspace::run(const std::string& scenario, const std::vector<std::string>& overrides) const {
  const Report report =
      hitcheck::run({.paths = {write("scenario.json", scenario).path}, .overrides = overrides})
          .reports.at(0);
  return {report, setting_of(report.json).to_json()};
}

Process Workspace::shell(const std::string& command) const {
  const std::string line = fmt::format(
      R"(cd '{}' && PATH='{}':"$PATH" && ({}) >.stdout 2>.stderr; printf %s $? >.status)",
      to_utf8(folder_), to_utf8(fs::path(HITCHECK_PROGRAM).parent_path()), command);
  if (std::system(line.c_str()) != 0) throw std::runtime_error("the shell failed: " + line);
  return {std::stoi(read(".status")), read(".stdout"), read(".stderr")};
}

ExampleGame::ExampleGame() {
  write_example(path());
}

ReleasedFiles::ReleasedFiles() {
  fs::copy(project_path("tests/released/v1"), path(), fs::copy_options::recursive);
}

std::string tiny_scenario(const std::string& more) {
  return R"({"kind": "projection", "camera": {"location": [0, 0, 100]},
    "bodies": [{"name": "b", "shape": {"type": "box", "extent": [1, 2, 3]}}])" +
         more + "}";
}

Setting setting_of(const std::string& json) {
  return Setting::parse(source_from_text(json, "text"));
}

std::string said(std::span<const Finding> findings) {
  std::string text;
  for (const Finding& f : findings)
    text +=
        fmt::format("{}:{}:{} {}: {} | {}\n", f.file, f.line, f.column, f.rule, f.message, f.hint);
  return text;
}

std::string refusal(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const InputError& error) {
    return said({&error.finding(), 1});
  }
}

fs::path project_path(const std::string& relative) {
  return normal_path(fs::path(HITCHECK_SOURCE_DIR) / relative);
}

std::optional<fs::path> shared_path(const std::string& relative) {
  if (is_folder(project_path("../shared/real"))) return project_path("../shared/" + relative);
  if (std::getenv("HITCHECK_REQUIRE_SHARED") != nullptr)
    throw std::runtime_error("../shared is missing");
  std::cout << "SKIPPED: this test needs ../shared\n";
  return std::nullopt;
}

}  // namespace hitcheck::test
