// Typed options on top of CLI11.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/arguments.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::cli {

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help,
                      const std::function<void(const std::string&)>& handle);
void add_path(CLI::App& command, const std::string& name, const std::string& type, fs::path& target,
              const std::string& help);
CLI::Option* add_paths(CLI::App& command, const std::string& name, std::vector<fs::path>& target,
                       const std::string& help);
void add_encoding(CLI::App& command, std::string& encoding);

/// These throw CLI::ValidationError, naming the option.
std::int64_t whole_number(const std::string& name, const std::string& text, std::int64_t most);
std::vector<double> number_list(const std::string& name, std::string_view text);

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

/// A command whose answer is text or JSON.
CLI::App& add_plain(CLI::App& app, Request& request, const std::string& name,
                    const std::string& help);

void add_presentation(CLI::App& command, Presentation& presentation);

/// For commands that report findings.
void add_common(CLI::App& command, fs::path& root, int& jobs, Presentation& presentation);

/// For commands that run scenarios. The second has those of the first too.
void add_output_options(CLI::App& command, RunOptions& options);
void add_run_options(CLI::App& command, RunOptions& options, Presentation& presentation);

}  // namespace hitcheck::cli
