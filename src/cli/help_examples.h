// The examples at the end of `--help`.
#pragma once

#include <CLI/CLI.hpp>

namespace hitcheck::cli {

/// Call it once every command is added.
void add_examples(CLI::App& app);

}  // namespace hitcheck::cli
