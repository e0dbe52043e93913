#include "support/workspace.h"

#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "commands/example.h"
#include "core/text.h"

namespace hitcheck::test {

const Json& Ran::at(const std::string& pointer) const {
  const Json* value = child_of(whole, "results");
  for (const std::string_view step : split(pointer, '/')) {
    if (!step.empty()) value = child_of(*value, step);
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

void Workspace::edit(const std::string& name, const std::string& old,
                     const std::string& with) const {
  std::string text = read(name);
  const std::size_t at = text.find(old);
  if (at == std::string::npos) throw std::runtime_error(fmt::format("{} lacks {}", name, old));
  write(name, text.replace(at, old.size(), with));
}

void Workspace::copy(const std::string& from, const std::string& to) const {
  fs::create_directories(path(to).parent_path());
  fs::copy(path(from), path(to), fs::copy_options::recursive);
}

// MinGW's fs::copy takes any target that exists for the source itself.
void Workspace::copy_in(const std::string& from) const {
  const fs::path source = project_path(from);
  if (is_file(source)) return static_cast<void>(fs::copy_file(source, folder_ / source.filename()));
  for (const fs::path& entry : fs::directory_iterator(source))
    fs::copy(entry, folder_ / entry.filename(), fs::copy_options::recursive);
}

std::string Workspace::list(const std::string& folder) const {
  std::set<std::string> names;
  for (const fs::path& entry : fs::directory_iterator(path(folder)))
    names.insert(to_utf8(entry.filename()));
  std::string text;
  for (const std::string& name : names) text += name + "\n";
  return text;
}

std::string Workspace::differences(const std::string& first, const std::string& second) const {
  std::map<std::string, std::vector<std::string>> holders;
  for (const std::string& folder : {first, second}) {
    if (fs::is_empty(path(folder))) throw std::runtime_error(folder + " is empty");
    for (const fs::path& entry : fs::recursive_directory_iterator(path(folder)))
      holders[to_utf8(entry.lexically_relative(path(folder)))].push_back(folder);
  }
  const auto content = [&](const std::string& folder, const std::string& name) {
    const std::string whole = fmt::format("{}/{}", folder, name);
    return fs::is_directory(path(whole)) ? std::nullopt : std::optional(read(whole));
  };
  std::string text;
  for (const auto& [name, folders] : holders) {
    if (folders.size() == 1) {
      text += fmt::format("{} only in {}\n", name, folders[0]);
    } else if (content(first, name) != content(second, name)) {
      text += name + " differs\n";
    }
  }
  return text;
}

Ran Workspace::run(const std::string& scenario, const std::vector<std::string>& overrides) const {
  const Report report =
      hitcheck::run({.paths = {write("scenario.json", scenario).path}, .overrides = overrides})
          .reports.at(0);
  return {report, setting_of(report.json).to_json()};
}

Process Workspace::hitcheck(std::string_view words, const Arguments& more) const {
  Launch launch;
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty()) launch.arguments.emplace_back(word);
  }
  launch.arguments.insert(launch.arguments.end(), more.begin(), more.end());
  return execute(launch);
}

Process Workspace::execute(const Launch& launch) const {
  const int status = start(launch).wait();
  return {status, read(".stdout"), read(".stderr")};
}

ChildProcess Workspace::start(Launch launch) const {
  if (launch.program.empty()) launch.program = path_from_utf8(HITCHECK_PROGRAM);
  launch.folder = folder_ / launch.folder;
  return {launch, path(".stdout"), path(".stderr")};
}

Process Workspace::shell(const std::string& command) const {
  const std::string programs = to_utf8(path_from_utf8(HITCHECK_PROGRAM).parent_path());
  return execute({.program = "/bin/sh",
                  .arguments = {"-c", R"(PATH="$HITCHECK_FOLDER:$PATH"; )" + command},
                  .environment = {{"HITCHECK_FOLDER", programs}}});
}

ExampleGame::ExampleGame() {
  write_example(path());
}

ReleasedFiles::ReleasedFiles() {
  copy_in("tests/released/v1");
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
