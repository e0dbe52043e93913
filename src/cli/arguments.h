// The command line as a typed request. Only arguments.cpp includes CLI11, which is slow to compile.
#pragma once

#include <functional>
#include <variant>

#include "commands/answer.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck::cli {

enum class ExitStatus { clean = 0, found_fault = 1, could_not_run = 2 };

enum class Format { text, json, sarif, junit, github };

struct Presentation {
  Format format = Format::text;
  Severity fail_on = Severity::error;
};

struct Request {
  /// An exit status if the arguments asked for help or were wrong; that has then been printed.
  std::variant<ExitStatus, LintOptions, RunOptions, std::function<Answer()>> command;
  Presentation presentation;
};

Request parse_arguments(std::vector<std::string> arguments);

}  // namespace hitcheck::cli
