// Runs the commands of the manual, each page in a copy of the example game.
#include <fmt/core.h>

#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

struct DocCommand {
  std::string text;
  std::string output;  ///< A part of what it prints.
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

void run_page(const std::string& page) {
  const ExampleGame folder;
  REQUIRE(folder.shell(surroundings).status == 0);
  const auto project_text = [](const std::string& name) {
    return read_bytes({project_path(name), {}});
  };
  const std::vector<DocCommand> commands = commands_in(project_text(page));
  for (const auto& [text, output] : commands) {
    if (text.starts_with("scripts/test")) continue;  // It is running now.
    const Process process = folder.shell(
        fmt::format("export HOME=\"$PWD\" RUNNER_TEMP=runner GITHUB_PATH=runner/path; {}\n", text));
    INFO(page << ": " << text << "\n" << process.err);
    CHECK(process.status == (text.find("exits 1") == std::string::npos &&
                                     output.find(": error: ") == std::string::npos
                                 ? 0
                                 : 1));
    CHECK_THAT(process.out, has(output));
  }
}

}  // namespace

TEST_CASE("Every command in the README works", "[shell]") {
  run_page("README.md");
}

TEST_CASE("Every command in the manual works", "[shell]") {
  const fs::path docs = project_path("docs");
  for (const FileRef& page :
       files_below({docs, docs}, [](const fs::path& /*folder*/) { return false; })) {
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
