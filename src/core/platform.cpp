#include "core/platform.h"

#ifdef _WIN32
// clang-format off
#include <windows.h>  // Before the others.
// clang-format on

#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#else
#include <csignal>
#include <memory>

#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hitcheck {

std::jthread map_pages_ahead([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t alignment = 65'536;
  if (size > 4'000'000 && std::align(alignment, alignment, start, size) != nullptr)
    return std::jthread([=] { madvise(start, size - size % alignment, MADV_POPULATE_WRITE); });
#endif
  return {};
}

#ifdef _WIN32

bool is_terminal(std::FILE* stream) {
  return _isatty(_fileno(stream)) != 0;
}

std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdout), _O_BINARY);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode) != 0) {
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const std::u8string text = std::filesystem::path(wide[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  LocalFree(wide);
  return arguments;
}

#else

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

std::vector<std::string> start_console(int argc, char** argv) {
  // Past a quota on file size a write then fails, instead of ending the program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return {argv + 1, argv + argc};
}

#endif

}  // namespace hitcheck
