// A temporary folder in which a test writes files and uses hitcheck as a user would.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json.h"
#include "core/setting.h"
#include "hitcheck/hitcheck.h"
#include "support/process.h"

namespace hitcheck::test {

/// A report, with its results at hand.
struct Ran : Report {
  Json whole;

  /// `pointer` is below `results`. Throws if nothing is there.
  [[nodiscard]] const Json& at(const std::string& pointer) const;
  [[nodiscard]] double number(const std::string& pointer) const {
    return at(pointer).get<double>();
  }
  [[nodiscard]] std::string text(const std::string& pointer) const { return one_line(at(pointer)); }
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
  /// Replaces the first `old` in a file. Throws if there is none.
  void edit(const std::string& name, const std::string& old, const std::string& with) const;
  /// Copies a file or a whole folder to a new name.
  void copy(const std::string& from, const std::string& to) const;
  /// Copies a file of the project, or all that one of its folders holds, to the top of this one.
  void copy_in(const std::string& from) const;
  /// What a folder holds: sorted, and one name on each line.
  [[nodiscard]] std::string list(const std::string& folder) const;
  /// A line for each file or folder below two folders that `differs`, or is `only in` one of them.
  /// Throws if either is missing or empty.
  [[nodiscard]] std::string differences(const std::string& first, const std::string& second) const;

  /// Runs the text as scenario.json, and writes no output.
  [[nodiscard]] Ran run(const std::string& scenario,
                        const std::vector<std::string>& overrides = {}) const;

  /// Runs the program under test in the folder. Its arguments are `words`, split at spaces, and
  /// then `more`, which may hold any text.
  [[nodiscard]] Process hitcheck(std::string_view words, const Arguments& more = {}) const;

  /// Runs a program to its end. By default it is the one under test. Its folder is below this one.
  [[nodiscard]] Process execute(const Launch& launch) const;
  /// The same, without waiting.
  [[nodiscard]] ChildProcess start(Launch launch) const;

  /// Runs a POSIX shell's command in the folder, where `hitcheck` is the program under test. A test
  /// that needs this has the tag [shell].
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
