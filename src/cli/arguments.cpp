#include "cli/arguments.h"

#include <CLI/CLI.hpp>

#include "core/files.h"
#include "core/numbers.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"

namespace hitcheck::cli {
namespace {

constexpr auto formats = std::to_array<Named<Format>>({{"text", Format::text},
                                                       {"json", Format::json},
                                                       {"sarif", Format::sarif},
                                                       {"junit", Format::junit},
                                                       {"github", Format::github}});

using TextHandler = std::function<void(const std::string&)>;

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help, const TextHandler& handle) {
  return command.add_option_function<std::string>(name, handle, help)->type_name(type);
}

void add_path(CLI::App& command, const std::string& name, const std::string& type, fs::path& target,
              const std::string& help) {
  add_text(command, name, type, help,
           [&target](const std::string& text) { target = path_from_utf8(text); });
}

CLI::Option* add_paths(CLI::App& command, const std::string& name, std::vector<fs::path>& target,
                       const std::string& help) {
  const auto handle = [&target](const std::vector<std::string>& texts) {
    std::ranges::transform(texts, std::back_inserter(target), path_from_utf8);
  };
  return command.add_option_function<std::vector<std::string>>(name, handle, help)->type_name("");
}

template <class Choice>
void add_choice(CLI::App& command, const std::string& name, std::span<const Named<Choice>> choices,
                Choice& target, const std::string& help) {
  std::vector<std::string> names;
  for (const auto& choice : choices) names.emplace_back(choice.name);
  add_text(command, name, join(names, "|"), help, [=, &target](const std::string& text) {
    const auto found = std::ranges::find(choices, text, &Named<Choice>::name);
    if (found == choices.end())
      throw CLI::ValidationError(name,
                                 "unknown value " + quote(text) + ". " + suggest(text, names));
    target = found->value;
  });
}

std::int64_t whole_number(const std::string& name, const std::string& text, std::int64_t most) {
  const std::int64_t number = parse_integer(text).value_or(-1);
  if (number < 0 || number > most)
    throw CLI::ValidationError(
        name, quote(text) + " is not a whole number from 0 to " + std::to_string(most) + ".");
  return number;
}

/// A command whose answer is text or JSON.
CLI::App& add_plain(CLI::App& app, Request& request, const std::string& name,
                    const std::string& help) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_choice<Format>(command, "--format", std::span(formats).first(2), request.presentation.format,
                     "What to print (default: text)");
  return command;
}

template <class Options>
void add_common(CLI::App& command, Options& options, Presentation& presentation) {
  add_choice<Format>(command, "--format", formats, presentation.format,
                     "What to print (default: text)");
  add_choice<Severity>(command, "--fail-on", severity_names, presentation.fail_on,
                       "The least severity that gives exit status 1 (default: error)");
  add_path(command, "--root", "DIR", options.root, "Show paths relative to this folder");
  add_text(command, "--jobs,-j", "N", "Threads (default: one per processor)",
           [&options](const std::string& text) {
             options.jobs = static_cast<int>(whole_number("--jobs", text, 1024));
           });
}

void add_encoding(CLI::App& command, std::string& encoding) {
  command
      .add_option("--encoding", encoding,
                  "The code page of tables that are not Unicode, such as cp949")
      ->type_name("NAME");
}

void add_table_options(CLI::App& command, LintOptions& options) {
  add_paths(
      command, "--headers", options.headers,
      "C++ headers with the row structs; may be repeated (default: Source beside a .uproject)")
      ->type_name("DIR")
      ->allow_extra_args(false);
  add_encoding(command, options.encoding);
}

void add_lint(CLI::App& app, Request& request, LintOptions& options) {
  CLI::App& command = *app.add_subcommand("lint", "Check DataTables");
  add_paths(command, "PATH", options.paths, "Tables, or folders to search")->required();
  add_path(command, "--config", "FILE", options.config,
           "Settings and rules (default: the nearest hitcheck.json)");
  add_table_options(command, options);
  add_path(command, "--montages", "FILE", options.montages,
           "Also check windows and sockets against this montages file");
  add_path(command, "--baseline", "FILE", options.baseline,
           "Leave out the findings that this file lists");
  command.add_flag("--update-baseline", options.update_baseline,
                   "List the present findings in the baseline");
  add_common(command, options, request.presentation);
  command.callback([&] { request.command = options; });
}

void add_inspect(CLI::App& app, Request& request, InspectOptions& options) {
  CLI::App& command = add_plain(app, request, "inspect", "Show what a table holds");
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
  CLI::App& command =
      add_plain(app, request, "init", "Write a starting hitcheck.json for a repository");
  add_paths(command, "DIR", options.project.paths, "The repository (default: this folder)")
      ->expected(1)
      ->allow_extra_args(false);
  add_table_options(command, options.project);
  command.callback([&] { request.command = [options] { return init(options); }; });
}

void add_explain(CLI::App& app, Request& request, ExplainOptions& options) {
  CLI::App& command = add_plain(app, request, "explain", "List the rules, or explain one");
  command.add_option("RULE", options.rule, "A rule's id")->type_name("");
  command.callback([&] { request.command = [options] { return explain(options); }; });
}

void add_run(CLI::App& app, Request& request, RunOptions& options) {
  CLI::App& command = *app.add_subcommand("run", "Run scenarios, and write reports and pictures");
  add_paths(command, "PATH", options.paths, "Scenarios, or folders to search")->required();
  add_encoding(command, options.encoding);
  add_path(command, "--out,-o", "DIR", options.out, "Where to write (default: out)");
  add_text(command, "--seed", "N", "Use this seed in every scenario",
           [&options](const std::string& text) {
             options.seed = static_cast<std::uint64_t>(
                 whole_number("--seed", text, std::numeric_limits<std::int64_t>::max()));
           });
  command
      .add_option("--set", options.overrides, "Change a value in every scenario; may be repeated")
      ->type_name("path/to/key=value")
      ->allow_extra_args(false);
  command.add_flag_callback(
      "--no-images", [&options] { options.images = false; }, "Draw no pictures");
  add_common(command, options, request.presentation);
  command.callback([&] { request.command = options; });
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
  CLI::App app("Checks a game's tables, sight, melee hits and damage, with no engine running.",
               "hitcheck");
  app.set_version_flag("--version", "hitcheck " + std::string(program_version()));
  app.require_subcommand(1);
  app.footer("Exit status: 0 clean, 1 an error finding or a failed expectation, 2 could not run.");
  Request request{ExitStatus::could_not_run};
  LintOptions lint_options;
  RunOptions run_options{.out = "out"};
  add_lint(app, request, lint_options);
  add_run(app, request, run_options);
  InspectOptions inspect_options;
  InitOptions init_options;
  ExplainOptions explain_options;
  add_inspect(app, request, inspect_options);
  add_init(app, request, init_options);
  add_explain(app, request, explain_options);
  if (arguments.empty()) {
    std::cerr << app.help();
    return request;
  }
  try {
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
