#include "cli/options.h"

#include "cli/progress.h"
#include "core/numbers.h"

namespace hitcheck::cli {
namespace {

constexpr auto formats = std::to_array<Named<Format>>({{"text", Format::text},
                                                       {"json", Format::json},
                                                       {"sarif", Format::sarif},
                                                       {"junit", Format::junit},
                                                       {"github", Format::github}});

}  // namespace

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help,
                      const std::function<void(const std::string&)>& handle) {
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

void add_encoding(CLI::App& command, std::string& encoding) {
  command
      .add_option("--encoding", encoding,
                  "The code page of tables that are not Unicode, such as cp949")
      ->type_name("NAME");
}

std::int64_t whole_number(const std::string& name, const std::string& text, std::int64_t most) {
  const std::int64_t number = parse_integer(text).value_or(-1);
  if (number < 0 || number > most)
    throw CLI::ValidationError(
        name, quote(text) + " is not a whole number from 0 to " + std::to_string(most) + ".");
  return number;
}

std::vector<double> number_list(const std::string& name, std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view part : split(text, ',')) {
    const auto number = parse_number(trim(part));
    if (!number)
      throw CLI::ValidationError(
          name, quote(part) + " is not a number. Put commas between numbers, as in 1,2.5.");
    numbers.push_back(*number);
  }
  return numbers;
}

CLI::App& add_plain(CLI::App& app, Request& request, const std::string& name,
                    const std::string& help) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_choice<Format>(command, "--format", std::span(formats).first(2), request.presentation.format,
                     "What to print (default: text)");
  return command;
}

void add_presentation(CLI::App& command, Presentation& presentation) {
  add_choice<Format>(command, "--format", formats, presentation.format,
                     "What to print (default: text)");
  add_choice<Severity>(command, "--fail-on", severity_names, presentation.fail_on,
                       "The least severity that gives exit status 1 (default: error)");
}

void add_common(CLI::App& command, fs::path& root, int& jobs, Presentation& presentation) {
  add_presentation(command, presentation);
  add_path(command, "--root", "DIR", root, "Show paths relative to this folder");
  add_text(command, "--jobs,-j", "N", "Threads (default: one per processor)",
           [&jobs](const std::string& text) {
             jobs = static_cast<int>(whole_number("--jobs", text, 1024));
           });
}

void add_output_options(CLI::App& command, RunOptions& options) {
  options.out = "out";
  options.progress = terminal_progress();
  options.stage_progress = terminal_stage_progress();
  add_path(command, "--out,-o", "DIR", options.out, "Where to write (default: out)");
  command.add_flag_callback(
      "--no-images", [&options] { options.images = false; }, "Draw no pictures");
  add_encoding(command, options.encoding);
}

void add_run_options(CLI::App& command, RunOptions& options, Presentation& presentation) {
  add_output_options(command, options);
  add_text(command, "--seed", "N", "Use this seed in every scenario",
           [&options](const std::string& text) {
             options.seed = static_cast<std::uint64_t>(
                 whole_number("--seed", text, std::numeric_limits<std::int64_t>::max()));
           });
  command
      .add_option("--set", options.overrides, "Change a value in every scenario; may be repeated")
      ->type_name("path/to/key=value")
      ->allow_extra_args(false);
  add_common(command, options.root, options.jobs, presentation);
}

}  // namespace hitcheck::cli
