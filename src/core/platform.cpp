#include "core/platform.h"

#ifdef _WIN32
// clang-format off
#include <windows.h>  // Before the others.
// clang-format on

#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include "core/numbers.h"
#include "core/text.h"
#else
#include <csignal>
#include <cstdint>

#include <iconv.h>
#include <strings.h>
#include <unistd.h>
#endif

namespace hitcheck {

#ifdef _WIN32

bool is_terminal(std::FILE* stream) {
  return _isatty(_fileno(stream)) != 0;
}

std::optional<std::string> from_code_page(std::string bytes, const std::string& code_page) {
  const std::string name = lower(code_page);
  std::int64_t number =
      parse_integer(name.substr(name.find_last_not_of("0123456789") + 1)).value_or(0);
  if (name.starts_with("shift")) number = 932;
  if (name == "gbk") number = 936;
  std::wstring wide(bytes.size(), L'\0');
  const auto size = static_cast<int>(bytes.size());
  const int count = MultiByteToWideChar(static_cast<UINT>(number), MB_ERR_INVALID_CHARS,
                                        bytes.data(), size, wide.data(), size);
  if (number == 0 || count == 0) return std::nullopt;
  wide.resize(static_cast<std::size_t>(count));
  const std::u8string text = std::filesystem::path(wide).u8string();
  return std::string(text.begin(), text.end());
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

std::optional<std::string> from_code_page(std::string bytes, const std::string& code_page) {
  // Strict Shift-JIS has a yen sign where Windows, which saved the file, has the backslash.
  const bool japanese = code_page.size() > 5 && strncasecmp(code_page.c_str(), "shift", 5) == 0;
  iconv_t converter = iconv_open("UTF-8", japanese ? "CP932" : code_page.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(4 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv(converter, nullptr, nullptr, &out, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

std::vector<std::string> start_console(int argc, char** argv) {
  // Past a quota on file size a write then fails, instead of ending the program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return {argv + 1, argv + argc};
}

#endif

}  // namespace hitcheck
