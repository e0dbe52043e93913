#include "cli/arguments.h"

#include "cli/help_examples.h"
#include "cli/scenario_flags.h"
#include "core/version.h"

namespace hitcheck::cli {
namespace {

void add_headers(CLI::App& command, LintOptions& options) {
  add_paths(
      command, "--headers", options.headers,
      "C++ headers with the row structs; may be repeated (default: Source beside a .uproject)")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_table_options(CLI::App& command, LintOptions& options) {
  add_headers(command, options);
  add_encoding(command, options.encoding);
}

void add_config_options(CLI::App& command, LintOptions& options) {
  add_path(command, "--config", "FILE", options.config,
           "Settings and rules (default: the nearest hitcheck.json)");
  add_path(command, "--baseline", "FILE", options.baseline,
           "Leave out the findings that this file lists");
  command.add_flag("--update-baseline", options.update_baseline,
                   "List the present findings in the baseline");
}

void add_check(CLI::App& app, Request& request, CheckOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "check", "Check a project's tables, attacks, maps and scenarios, and say what to fix first");
  add_paths(command, "DIR", options.lint.paths, "The project (default: this folder)")
      ->expected(1)
      ->allow_extra_args(false);
  add_output_options(command, options.run);
  add_config_options(command, options.lint);
  add_headers(command, options.lint);
  add_common(command, options.run.root, options.run.jobs, request.presentation);
  command.callback([&] { request.command = options; });
}

void add_lint(CLI::App& app, Request& request, LintOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "lint", "Check DataTables, CurveTables, DataAssets and Blueprints' defaults");
  add_paths(command, "PATH", options.paths, "Tables, or folders to search")->required();
  add_config_options(command, options);
  add_table_options(command, options);
  add_path(command, "--montages", "FILE", options.montages,
           "Also check windows and sockets against this montages file");
  add_common(command, options.root, options.jobs, request.presentation);
  command.callback([&] { request.command = options; });
}

void add_inspect(CLI::App& app, Request& request, InspectOptions& options) {
  CLI::App& command =
      add_plain(app, request, "inspect", "Show what a table, level, animation or Blueprint holds");
  command
      .add_option(
          "--socket", options.sockets,
          "A socket or bone whose place is shown; may be repeated. The first holds --weapon")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command
      .add_option_function<std::vector<std::string>>(
          "--at",
          [&options](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
              std::ranges::copy(number_list("--at", text), std::back_inserter(options.times));
          },
          "When, in seconds; may be repeated (default: at 0)")
      ->type_name("TIME,...")
      ->allow_extra_args(false)
      ->needs("--socket");
  command.add_option("--clip", options.clip, "In which of a file's clips")->type_name("NAME");
  for (const auto& [key, help] : {std::pair{"character", "The Blueprint that plays the animation"},
                                  {"mesh", "The skeletal mesh that plays it"},
                                  {"weapon", "A mesh or Blueprint that it holds"}}) {
    add_text(command, std::string("--") + key, "ASSET", help,
             [&options, name = std::string(key)](const std::string& text) {
               options.performer.push_back({"--" + name, name, text});
             });
  }
  command.add_option("--bone", options.bone, "The bone whose speed suggests each clip's window")
      ->type_name("NAME");
  add_text(command, "--unit", "CM", "Centimetres per unit of the file",
           [&options](const std::string& text) {
             options.unit = number_list("--unit", text).front();
             if (options.unit <= 0 || text.find(',') != std::string::npos)
               throw CLI::ValidationError("--unit", "give one number above 0.");
           });
  add_paths(command, "FILE", options.table.paths, "The file")
      ->required()
      ->expected(1)
      ->allow_extra_args(false);
  add_path(command, "--config", "FILE", options.table.config,
           "Settings (default: the nearest hitcheck.json)");
  add_table_options(command, options.table);
  add_path(command, "--root", "DIR", options.table.root, "Show paths relative to this folder");
  command.callback([&] { request.command = [options] { return inspect(options); }; });
}

void add_init(CLI::App& app, Request& request, InitOptions& options) {
  CLI::App& command = add_plain(
      app, request, "init",
      "Write a starting hitcheck.json, a draft profile or montages file, or the example game");
  command.add_flag("--example", options.example, "Write the example game's data and scenarios");
  command.add_flag("--combat", options.combat,
                   "Draft a profile and a duel from the project's tables");
  add_path(command, "--table", "FILE", options.table,
           "Draft montages for this skill table's melee skills");
  add_path(command, "--animation", "FILE", options.animation, "The file with their clips");
  add_path(command, "--profile", "FILE", options.profile, "The game profile");
  command.get_option("--table")->needs("--animation");
  command.get_option("--animation")->needs("--table");
  command.get_option("--example")->excludes("--table")->excludes("--combat");
  command.get_option("--combat")->excludes("--table");
  add_paths(command, "DIR", options.project.paths, "The repository (default: this folder)")
      ->expected(1)
      ->allow_extra_args(false);
  add_table_options(command, options.project);
  command.callback([&] { request.command = [options] { return init(options); }; });
}

/// One number from 0 up, or a percentage.
double amount(const std::string& name, std::string_view text) {
  const bool percentage = text.ends_with('%');
  const std::vector<double> numbers =
      number_list(name, text.substr(0, text.size() - (percentage ? 1 : 0)));
  if (numbers.size() != 1 || numbers.front() < 0)
    throw CLI::ValidationError(name, "give one number from 0 up.");
  return numbers.front() / (percentage ? 100 : 1);
}

void add_merge(CLI::App& app, Request& request, MergeOptions& options) {
  CLI::App& command = *app.add_subcommand("merge", "Join the output folders of shards");
  add_paths(command, "DIR", options.folders, "The folder of each shard")->required();
  add_path(command, "--out,-o", "DIR", options.out, "Where to write");
  command.get_option("--out")->required();
  add_presentation(command, request.presentation);
  command.callback([&] {
    request.command = RunRequest{[options] { return merge(options); }, options.out};
  });
}

void add_schema(CLI::App& app, Request& request, SchemaOptions& options) {
  CLI::App& command =
      add_plain(app, request, "schema", "Print a JSON Schema, for completion in an editor");
  command.add_option("KIND", options.kind, "A kind of scenario, profile or montages")
      ->required()
      ->type_name("");
  command.callback([&] { request.command = [options] { return schema(options); }; });
}

void add_upgrade(CLI::App& app, Request& request, UpgradeOptions& options) {
  CLI::App& command =
      add_plain(app, request, "upgrade",
                "Rewrite scenarios and profiles in the newest format, with the same results");
  add_paths(command, "PATH", options.paths, "Scenarios and profiles, or folders to search")
      ->required();
  add_path(command, "--root", "DIR", options.root, "Show paths relative to this folder");
  command.callback([&] { request.command = [options] { return upgrade(options); }; });
}

void add_diff(CLI::App& app, Request& request, DiffOptions& options) {
  static constexpr auto diff_formats = std::to_array<Named<Format>>(
      {{"text", Format::text}, {"json", Format::json}, {"markdown", Format::markdown}});
  CLI::App& command = *app.add_subcommand("diff", "Compare two tables, or two output folders");
  add_paths(command, "PATH", options.paths, "The old one, then the new one")->required();
  add_choice<Format>(command, "--format", diff_formats, request.presentation.format,
                     "What to print (default: text)");
  command.add_flag("--git", options.for_git, "Take the arguments that git gives a diff driver");
  command.add_option("--key", options.key, "The column with the rows' names, if not the first")
      ->type_name("NAME");
  add_paths(command, "--headers", options.headers, "C++ headers with the enums")
      ->type_name("DIR")
      ->allow_extra_args(false);
  add_text(
      command, "--threshold", "SHARE",
      "For folders: ignore changes up to this share of the old value, such as 5%",
      [&options](const std::string& text) { options.threshold = amount("--threshold", text); });
  add_text(
      command, "--min-change", "N", "For folders: ignore changes up to this size",
      [&options](const std::string& text) { options.min_change = amount("--min-change", text); });
  command.add_flag("--all-changes", options.all_changes,
                   "For folders: also list changes that chance explains");
  add_path(
      command, "-o,--out", "DIR", options.out,
      "For folders: where to draw what changed (default: floors only, in _changes in the new one)");
  add_encoding(command, options.encoding);
  add_path(command, "--root", "DIR", options.root, "Show paths relative to this folder");
  command.callback([&] { request.command = [options] { return diff(options); }; });
}

void add_explain(CLI::App& app, Request& request, ExplainOptions& options) {
  CLI::App& command = add_plain(app, request, "explain", "List the rules, or explain one");
  command.add_option("RULE", options.rule, "A rule's id")->type_name("");
  command.callback([&] { request.command = [options] { return explain(options); }; });
}

void add_run(CLI::App& app, Request& request, RunOptions& options) {
  CLI::App& command = *app.add_subcommand("run", "Run scenarios, and write reports and pictures");
  add_paths(command, "PATH", options.paths, "Scenarios, or folders to search")->required();
  add_run_options(command, options, request.presentation);
  add_text(command, "--shard", "I/N", "Run only the Ith of N parts, counted from 1",
           [&options](const std::string& text) {
             const std::size_t slash = text.find('/');
             if (slash == std::string::npos)
               throw CLI::ValidationError("--shard", "write it as I/N, such as 2/4.");
             options.shard = {
                 static_cast<int>(whole_number("--shard", text.substr(0, slash), 1'000'000)),
                 static_cast<int>(whole_number("--shard", text.substr(slash + 1), 1'000'000))};
           });
  command.callback([&] {
    request.command = RunRequest{[options] { return run(options); }, options.out};
  });
}

/// Git appends its 1, 7 or 9 arguments as they are, so a file's name may look like an option.
void mark_git_arguments(std::vector<std::string>& arguments) {
  const std::ptrdiff_t given = arguments.end() - std::ranges::find(arguments, "--git") - 1;
  if (arguments.front() != "diff" || given < 1 || std::ranges::count(arguments, "--") > 0) return;
  const auto is_mode = [&](std::ptrdiff_t from_end) {
    const std::string& text = *(arguments.end() - from_end);
    return text == "." || (text.size() == 6 && std::ranges::all_of(text, is_digit));
  };
  for (const std::ptrdiff_t count : {9, 7, 1}) {
    const bool fits = count == 1 ? given == 1 && arguments.back() != "--help"
                                 : given >= count && is_mode(count - 3) && is_mode(count - 6);
    if (!fits) continue;
    arguments.insert(arguments.end() - count, "--");
    return;
  }
}

/// CLI11's message, or for a mistyped command or option the nearest real one.
std::string complaint(const CLI::App& app, const CLI::ParseError& error) {
  const std::vector<std::string> unknown = app.remaining(true);
  if (unknown.empty()) return error.what();
  std::vector<std::string> names;
  if (app.get_subcommands().empty()) {
    for (const CLI::App* command : app.get_subcommands(nullptr))
      names.push_back(command->get_name());
    return "unknown command " + quote(unknown.front()) + ". " + suggest(unknown.front(), names);
  }
  for (const CLI::Option* option : app.get_subcommands().front()->get_options()) {
    if (option->nonpositional()) names.push_back(option->get_name());
  }
  return "unexpected argument " + quote(unknown.front()) + ". " + suggest(unknown.front(), names);
}

}  // namespace

Request parse_arguments(std::vector<std::string> arguments) {
  CLI::App app("Checks a game's tables, sight, hits and fights, with no engine running.",
               "hitcheck");
  app.set_version_flag("--version", "hitcheck " + std::string(program_version()));
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // A path may start with a slash there too.
  Request request{ExitStatus::could_not_run};
  LintOptions lint_options;
  RunOptions run_options;
  CheckOptions check_options;
  add_check(app, request, check_options);
  add_lint(app, request, lint_options);
  add_run(app, request, run_options);
  FlagOptions steps_options;
  add_steps(app, request, steps_options);
  FlagOptions coverage_options;
  add_coverage(app, request, coverage_options);
  InspectOptions inspect_options;
  InitOptions init_options;
  ExplainOptions explain_options;
  add_inspect(app, request, inspect_options);
  DiffOptions diff_options;
  add_diff(app, request, diff_options);
  MergeOptions merge_options;
  add_merge(app, request, merge_options);
  add_init(app, request, init_options);
  UpgradeOptions upgrade_options;
  add_upgrade(app, request, upgrade_options);
  SchemaOptions schema_options;
  add_schema(app, request, schema_options);
  add_explain(app, request, explain_options);
  add_examples(app);
  if (arguments.empty()) {
    std::cerr << app.help();
    return request;
  }
  try {
    mark_git_arguments(arguments);
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
  } catch (const CLI::Success& success) {
    app.exit(success);
    request.command = ExitStatus::clean;
  } catch (const CLI::ParseError& error) {
    std::cerr << "error: " << printable(complaint(app, error)) << "\nRun with --help for usage.\n";
    request.command = ExitStatus::could_not_run;
  }
  return request;
}

}  // namespace hitcheck::cli
