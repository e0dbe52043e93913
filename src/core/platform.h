// Everything that differs between Windows and other systems.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace hitcheck {

bool is_terminal(std::FILE* stream);

/// Text in a legacy code page, such as `cp949`, as UTF-8. Nothing if the system does not know the
/// code page, or the bytes are not valid in it.
std::optional<std::string> from_code_page(std::string bytes, const std::string& code_page);

/// Makes the standard streams carry UTF-8 with plain line feeds, and returns the program's
/// arguments, without its name, as UTF-8.
std::vector<std::string> start_console(int argc, char** argv);

}  // namespace hitcheck
