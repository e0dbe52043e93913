// A temporary folder in which a test writes files and uses hitcheck as a user would.
#pragma once

#include <optional>

#include "core/json.h"
#include "core/setting.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck::test {

/// A report, with its results at hand.
struct Ran : Report {
  Json whole;

  /// `pointer` is below `results`. Throws if nothing is there.
  [[nodiscard]] const Json& at(const std::string& pointer) const;
  [[nodiscard]] double number(const std::string& pointer) const {
    return at(pointer).number().value();
  }
  [[nodiscard]] std::string text(const std::string& pointer) const {
    return at(pointer).one_line();
  }
};

struct Process {
  int status = 0;
  std::string out;
  std::string err;
};

class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] fs::path path(const std::string& name = "") const;
  FileRef write(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;

  /// Runs the text as scenario.json, and writes no output.
  [[nodiscard]] Ran run(const std::string& scenario,
                        const std::vector<std::string>& overrides = {}) const;

  /// Runs a shell command in the folder, where `hitcheck` is the program under test.
  [[nodiscard]] Process shell(const std::string& command) const;

 private:
  fs::path folder_;
};

/// A workspace with the example game in it.
struct ExampleGame : Workspace {
  ExampleGame();
};

/// A workspace with a copy of tests/released/v1 in it.
struct ReleasedFiles : Workspace {
  ReleasedFiles();
};

/// A scenario that takes no time: a box of 2 by 4 cm named `b`. `more` starts with a comma.
std::string tiny_scenario(const std::string& more = "");

Setting setting_of(const std::string& json);

/// One line for each finding: `file:line:column rule: message | hint`.
std::string said(std::span<const Finding> findings);

/// The same for the InputError that `work` throws; empty if it throws none.
std::string refusal(const std::function<void()>& work);

fs::path project_path(const std::string& relative);

/// A path in ../shared. Without that folder it marks the test as skipped, or fails it in CI.
std::optional<fs::path> shared_path(const std::string& relative);

}  // namespace hitcheck::test
