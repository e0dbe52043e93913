#include "cli/help_examples.h"

#include <fmt/core.h>

namespace hitcheck::cli {
namespace {

struct HelpExample {
  std::string_view command;
  std::string_view purpose;
  std::string_view arguments;
};

constexpr auto help_examples = std::to_array<HelpExample>({
    {"check", "See what is most worth fixing in a project", "MyGame"},
    {"check", "Accept what is there today", "MyGame --baseline baseline.json --update-baseline"},
    {"check", "In CI, fail only on new errors", "MyGame --baseline baseline.json --format github"},
    {"lint", "Check every table of a project", "MyGame"},
    {"lint", "Check one table, and fail on warnings too",
     "MyGame/Content/DT_Skills.uasset --fail-on warning"},
    {"run", "Run every scenario in a folder", "scenarios"},
    {"run", "Run one fight for each of three values",
     R"(duel.json --set "matrix/fighters/boss/hp=[200,300,400]")"},
    {"steps", "List a project's attacks, the one that misses most first", "MyGame"},
    {"steps", "Study one attack with the game's own trace",
     "MyGame/Content/AM_Slash.uasset --radius 10 --fps 30,60"},
    {"coverage", "Draw what a map's guards see", "MyGame/Content/Keep.umap"},
    {"coverage", "Put an observer at X=200, Y=800 who looks along Y",
     "keep.glb --observer 200,800@90"},
    {"coverage", "Search for an unseen way from the player start",
     "MyGame/Content/Keep.umap --to 2400,200"},
    {"inspect", "List a montage's notifies", "MyGame/Content/AM_Slash.uasset"},
    {"diff", "Show which values of a table changed", "Old/DT_Skills.uasset New/DT_Skills.uasset"},
    {"diff", "Put the change between two runs into a pull request's words",
     "out-before out-after --format markdown"},
    {"merge", "Join the parts of a batch that two machines ran", "part1 part2 --out out"},
    {"init", "Propose a hitcheck.json for a project", "MyGame"},
    {"init", "Draft its combat rules and a first duel", "--combat MyGame"},
    {"init", "Write a small game to try the commands on", "--example Demo"},
    {"upgrade", "Rewrite the scenarios and profiles in a folder", "scenarios"},
    {"schema", "Save the schema of fights, to name as \"$schema\" in a scenario",
     "combat > combat.schema.json"},
    {"explain", "Explain the rule that a finding names in brackets", "melee-tunneling"},
});

}  // namespace

void add_examples(CLI::App& app) {
  app.footer(
      "Start with: hitcheck check MyGame\nEach command's --help has examples.\n"
      "Exit status: 0 clean, 1 an error finding or a failed expectation, 2 could not run.");
  for (CLI::App* command : app.get_subcommands(nullptr)) {
    std::string text = "Examples:";
    for (const auto& [name, purpose, arguments] : help_examples) {
      if (name == command->get_name())
        text += fmt::format("\n  {}:\n    hitcheck {} {}", purpose, name, arguments);
    }
    command->footer(text);
  }
}

}  // namespace hitcheck::cli
