// The command line as a typed request.
#pragma once

#include <functional>
#include <variant>

#include "commands/answer.h"
#include "commands/check/check.h"
#include "commands/from_flags.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck::cli {

enum class ExitStatus { clean = 0, found_fault = 1, could_not_run = 2 };

enum class Format { text, json, sarif, junit, github, markdown };

struct Presentation {
  Format format = Format::text;
  Severity fail_on = Severity::error;
  bool details = false;  ///< Show each scenario's results, not just its headline.
};

struct RunRequest {
  std::function<RunResult()> run;
  std::filesystem::path out;
};

struct Request {
  /// An exit status if the arguments asked for help or were wrong; that has then been printed.
  std::variant<ExitStatus, CheckOptions, LintOptions, RunRequest, std::function<Answer()>> command;
  Presentation presentation;
};

Request parse_arguments(std::vector<std::string> arguments);

}  // namespace hitcheck::cli
