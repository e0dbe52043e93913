// Runs the commands of the manual, each page in a copy of the example game.
#include <map>
#include <regex>
#include <set>

#include <fmt/core.h>

#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

struct DocCommand {
  std::string text;
  std::string output;  ///< A part of what it prints, if the page shows any.
};

void add_workflow_step(const std::string& line, std::vector<DocCommand>& commands) {
  const std::string step = "- run: ";
  const std::string variable = "${{ matrix.shard }}";
  if (line.find(step) == std::string::npos) return;
  const std::string command = line.substr(line.find(step) + step.size());
  if (command.find(variable) == std::string::npos) return commands.push_back({command});
  for (const char* shard : {"1", "2", "3", "4"}) {
    std::string text = command;
    while (text.find(variable) != std::string::npos)
      text.replace(text.find(variable), variable.size(), shard);
    commands.push_back({text});
  }
}

std::vector<DocCommand> commands_in(const std::string& page) {
  std::vector<DocCommand> commands;
  std::string fence;
  bool continued = false;
  for (const std::string_view view : split(page, '\n')) {
    const std::string line(view);
    if (line.starts_with("```")) {
      fence = line.substr(3);
    } else if (fence == "sh" && continued) {
      commands.back().text += "\n" + line;
    } else if (fence == "sh") {
      commands.push_back({line});
    } else if (fence == "console" && line.starts_with("$ ")) {
      commands.push_back({line.substr(2)});
    } else if (fence == "console") {
      commands.back().output += line + "\n";
    } else if (fence == "yaml") {
      add_workflow_step(line, commands);
    }
    continued = line.ends_with('\\');
  }
  return commands;
}

/// What a clone, and a runner of GitHub's with a game's repository, would have.
constexpr const char* surroundings =
    R"sh(git init -q && mkdir -p scripts Tools runner hitcheck-x/bin &&
  ln -s "$(command -v hitcheck)" scripts && cp -P scripts/hitcheck hitcheck-x/bin &&
  tar -czf Tools/hitcheck.tar.gz hitcheck-x && rm -r hitcheck-x)sh";

/// The size and time of each file, but for those that hold a command's output for the test.
std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>> stamps_in(
    const Workspace& folder) {
  std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>> stamps;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
    if (entry.is_regular_file() && entry.file_size() > 0)
      stamps[entry.path()] = {entry.file_size(), entry.last_write_time()};
  }
  stamps.erase(folder.path(".stdout"));
  stamps.erase(folder.path(".stderr"));
  return stamps;
}

/// What the program's command prints once it has done some work. Empty for any other line.
std::string sign_of_work(const std::string& line) {
  const char* const all_passed = R"([1-9]\d* scenarios?: [1-9]\d* passed, 0 failed, 0 could not)";
  const std::map<std::string, std::string> signs{
      {"run", all_passed},
      {"merge", all_passed},
      {"coverage", all_passed},
      {"steps", R"(At \d+ fps: \w)"},
      {"check", R"(Checked [1-9]\d* rows? in [1-9])"},
      {"lint", R"(Checked [1-9]\d* rows? in [1-9])"},
      {"inspect", R"([1-9]\d* (triangle|clip|row))"},
      {"diff", R"([1-9]\d* (value|result)s? (changed|moved))"}};
  for (const auto& [command, sign] : signs) {
    if (std::regex_search(line, std::regex(fmt::format("(^|[ /])hitcheck {} ", command))))
      return sign;
  }
  return "";
}

void run_page(const std::string& page) {
  const ExampleGame folder;
  REQUIRE(folder.shell(surroundings).status == 0);
  const auto project_text = [](const std::string& name) {
    return read_bytes({project_path(name), {}});
  };
  const std::vector<DocCommand> commands = commands_in(project_text(page));
  std::set<std::string> done;
  for (const auto& [text, output] : commands) {
    if (text.starts_with("scripts/test")) continue;  // It is running now.
    const auto before = stamps_in(folder);
    const Process process = folder.shell(
        fmt::format("export HOME=\"$PWD\" RUNNER_TEMP=runner GITHUB_PATH=runner/path; {}\n", text));
    INFO(page << ": " << text << "\n" << process.out << process.err);
    CHECK(process.status == (text.find("exits 1") == std::string::npos &&
                                     output.find(": error: ") == std::string::npos
                                 ? 0
                                 : 1));
    if (!output.empty()) {
      CHECK_THAT(process.out, has(output));
    } else if (const std::string sign = sign_of_work(text); !sign.empty()) {
      CHECK(std::regex_search(process.out, std::regex(sign)));
    } else if (done.insert(text).second) {  // A second job may repeat a step to no effect.
      CHECK((!process.out.empty() || stamps_in(folder) != before));
    }
  }
}

}  // namespace

TEST_CASE("Every command in the README works", "[shell][slow]") {
  run_page("README.md");
}

TEST_CASE("Every command in the manual works", "[shell][slow]") {
  const fs::path docs = project_path("docs");
  for (const FileRef& page :
       files_below({docs, docs}, [](const fs::path& /*folder*/) { return true; })) {
    // scripts/check-packages runs the commands of that page, which need the packages.
    if (page.stem() != "install") run_page("docs/" + page.shown());
  }
}

TEST_CASE("The commands of a page are found in each kind of block") {
  const auto commands = commands_in(
      "no\n```sh\na \\\n b\nc\n```\nno\n```console\n$ d\nout\n```\n```yaml\n- uses: x\n- run: e "
      "${{ matrix.shard }}\n```");
  REQUIRE(commands.size() == 7);
  CHECK(commands[0].text == "a \\\n b");
  CHECK(commands[2].output == "out\n");
  CHECK(commands[6].text == "e 4");
}

}  // namespace hitcheck::test
