// Everything that differs between Windows and other systems.
#pragma once

#include <cstdio>
#include <string>
#include <thread>
#include <vector>

namespace hitcheck {

bool is_terminal(std::FILE* stream);

/// Has another thread map the pages of a large buffer that is about to be filled. Faulting them in
/// one by one costs as much as parsing what they hold. It is only a hint, and changes no byte.
[[nodiscard]] std::jthread map_pages_ahead(void* start, std::size_t size);

/// Makes the standard streams carry UTF-8 with plain line feeds, and returns the program's
/// arguments, without its name, as UTF-8.
std::vector<std::string> start_console(int argc, char** argv);

}  // namespace hitcheck
