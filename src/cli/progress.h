#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace hitcheck::cli {

/// Keeps one line of standard error up to date, and wipes it at the end. Empty unless that is a
/// terminal.
std::function<void(std::size_t, std::size_t)> terminal_progress();

/// The same line, for the stages of a single scenario.
std::function<void(std::string_view, double)> terminal_stage_progress();

}  // namespace hitcheck::cli
