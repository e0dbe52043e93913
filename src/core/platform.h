// Everything that differs between Windows and other systems.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace hitcheck {

bool is_terminal(std::FILE* stream);

/// Makes the standard streams carry UTF-8 with plain line feeds, and returns the program's
/// arguments, without its name, as UTF-8.
std::vector<std::string> start_console(int argc, char** argv);

}  // namespace hitcheck
