// Everything that differs between Windows and other systems.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hitcheck {

bool is_terminal(std::FILE* stream);

/// The first `size` bytes of a file of that size, in place and followed by a NUL. Null where that
/// cannot be done, and the file must be read instead.
std::shared_ptr<const char> map_file(const std::filesystem::path& path, std::size_t size);

/// A hint that fresh memory is about to be filled from its start. Large pages then save most of the
/// time that the system spends on handing it out.
void expect_to_fill(void* memory, std::size_t bytes);

/// Text in a legacy code page, such as `cp949`, as UTF-8. Nothing if the system does not know the
/// code page, or the bytes are not valid in it.
std::optional<std::string> from_code_page(std::string bytes, const std::string& code_page);

/// Makes the standard streams carry UTF-8 with plain line feeds, and returns the program's
/// arguments, without its name, as UTF-8.
std::vector<std::string> start_console(int argc, char** argv);

}  // namespace hitcheck
