#include "core/platform.h"

#ifdef _WIN32
// clang-format off
#include <windows.h>  // Before the others.
// clang-format on

#include <algorithm>
#include <cwctype>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#else
#include <cerrno>
#include <csignal>
#include <memory>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hitcheck {

namespace fs = std::filesystem;

std::jthread map_pages_ahead([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t alignment = 65'536;
  if (size <= 4'000'000 || std::align(alignment, alignment, start, size) == nullptr) return {};
  try {
    return std::jthread([=] { madvise(start, size - size % alignment, MADV_POPULATE_WRITE); });
  } catch (const std::system_error&) {
    return {};  // There is no room for a thread.
  }
#else
  return {};
#endif
}

#ifdef _WIN32

// MinGW's own functions know nothing of links, and take `\\server\share` for `\server\share`.
namespace {

/// What a function of Windows writes into a buffer, given that and its size. Empty if it fails.
template <class Fill>
std::wstring filled_by(Fill fill) {
  std::wstring text(fill(nullptr, 0), L'\0');
  text.resize(
      std::min<std::size_t>(fill(text.data(), static_cast<DWORD>(text.size())), text.size()));
  return text;
}

std::wstring without_long_prefix(std::wstring text) {
  if (text.starts_with(LR"(\\?\UNC\)")) return text.erase(2, 6);
  return text.starts_with(LR"(\\?\)") && text.find(L':') == 5 ? text.erase(0, 4) : text;
}

void take_case_from_disk(std::wstring& text) {
  std::size_t start = text.find(L'\\', 2);
  if (text.starts_with(LR"(\\)") && start != std::wstring::npos)
    start = text.find(L'\\', start + 1);
  if (text.find(L':') == 1) text[0] = std::towupper(text[0]);
  while (start != std::wstring::npos && text.find_first_of(L"*?") == std::wstring::npos) {
    const std::size_t end = std::min(text.find(L'\\', ++start), text.size());
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW(text.substr(0, end).c_str(), &found);
    if (search != INVALID_HANDLE_VALUE) {
      FindClose(search);
      text.replace(start, end - start, found.cFileName);
    }
    start = text.find(L'\\', start);
  }
}

}  // namespace

fs::path full_path(const fs::path& path) {
  std::wstring given = path.native();
  // A shell passes "C:\My Game\" on as that folder and a quote.
  if (given.ends_with(L'"')) given.pop_back();
  std::wstring text = without_long_prefix(filled_by([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, buffer, nullptr);
  }));
  take_case_from_disk(text);
  return text.empty() ? path : fs::path(text);
}

fs::path real_path(const fs::path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return full_path(path);
  const std::wstring text = filled_by([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file, buffer, size, FILE_NAME_NORMALIZED);
  });
  CloseHandle(file);
  return full_path(text.empty() ? path : fs::path(without_long_prefix(text)));
}

bool is_link(const fs::directory_entry& entry) {
  const DWORD attributes = GetFileAttributesW(entry.path().c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

std::u8string generic_text(const fs::path& path) {
  std::u8string text = path.u8string();
  std::ranges::replace(text, u8'\\', u8'/');
  return text;
}

FolderLock::FolderLock(const fs::path& folder) {
  const HANDLE file = CreateFileW((folder / ".hitcheck-lock").c_str(), GENERIC_WRITE, 0, nullptr,
                                  OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  is_refused_ = file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
  handle_ = reinterpret_cast<std::intptr_t>(file);
}

FolderLock::~FolderLock() {
  if (handle_ != -1) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;  // _isatty would also say so of NUL.
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
  SetConsoleOutputCP(CP_UTF8);
  // Ctrl-C ends with the status that a POSIX shell gives it, and runs no destructor beside the
  // threads that still work.
  SetConsoleCtrlHandler([](DWORD /*event*/) { return TerminateProcess(GetCurrentProcess(), 130); },
                        TRUE);
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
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
    const std::u8string text = fs::path(wide[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  LocalFree(wide);
  return arguments;
}

#else

fs::path full_path(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(full_path(path), error);
  return error ? full_path(path) : real;
}

bool is_link(const fs::directory_entry& entry) {
  std::error_code ignored;
  return entry.is_symlink(ignored);
}

std::u8string generic_text(const fs::path& path) {
  return path.generic_u8string();
}

FolderLock::FolderLock(const fs::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)),
      is_refused_(flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0 &&
                  errno == EWOULDBLOCK) {}

FolderLock::~FolderLock() {
  if (handle_ != -1) close(static_cast<int>(handle_));
}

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
