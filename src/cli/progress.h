#pragma once

#include <cstddef>
#include <functional>

namespace hitcheck::cli {

/// Keeps one line of standard error up to date, and wipes it at the end. Empty unless that is a
/// terminal.
std::function<void(std::size_t, std::size_t)> terminal_progress();

}  // namespace hitcheck::cli
