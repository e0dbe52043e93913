#include "support/process.h"

#include <cerrno>
#include <csignal>
#include <cwchar>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hitcheck::test {

int ChildProcess::wait() {
  collect(true);
  return status_.value_or(-1);
}

int ChildProcess::kill() {
  if (running()) terminate();
  return wait();
}

#ifdef _WIN32

namespace {

std::wstring wide(const std::string& utf8) {
  return std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).wstring();
}

/// As the C runtime splits a command line: backslashes are doubled only before a quote.
std::wstring in_quotes(const std::wstring& argument) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : argument) {
    if (c == L'"') text.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, L'\\') + L'"';
}

std::wstring environment_block(const Launch& launch) {
  std::wstring block;
  for (const auto& [name, value] : launch.environment) block += wide(name + "=" + value) + L'\0';
  wchar_t* const own = GetEnvironmentStringsW();
  for (const wchar_t* entry = own; *entry != 0; entry += std::wcslen(entry) + 1) {
    bool replaced = false;
    for (const auto& [name, value] : launch.environment) {
      const std::wstring start = wide(name + "=");
      replaced = replaced || _wcsnicmp(entry, start.c_str(), start.size()) == 0;
    }
    if (!replaced) block.append(entry, std::wcslen(entry) + 1);
  }
  FreeEnvironmentStringsW(own);
  return block + L'\0';
}

HANDLE inherited_file(const std::filesystem::path& path) {
  SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  return CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                     CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

ChildProcess::ChildProcess(const Launch& launch, const std::filesystem::path& out,
                           const std::filesystem::path& err) {
  std::wstring line = in_quotes(launch.program.wstring());
  for (const std::string& argument : launch.arguments) line += L' ' + in_quotes(wide(argument));
  std::wstring environment = environment_block(launch);
  STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = inherited_file(out),
                       .hStdError = inherited_file(err)};
  PROCESS_INFORMATION child{};
  const bool started = CreateProcessW(launch.program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                      CREATE_UNICODE_ENVIRONMENT, environment.data(),
                                      launch.folder.c_str(), &streams, &child) != 0;
  const auto error = static_cast<int>(GetLastError());
  CloseHandle(streams.hStdOutput);
  CloseHandle(streams.hStdError);
  if (!started) throw std::system_error(error, std::system_category(), launch.program.string());
  CloseHandle(child.hThread);
  id_ = reinterpret_cast<std::intptr_t>(child.hProcess);
}

bool ChildProcess::collect(bool block) {
  if (status_) return true;
  const auto handle = reinterpret_cast<HANDLE>(id_);
  if (WaitForSingleObject(handle, block ? INFINITE : 0) == WAIT_TIMEOUT) return false;
  DWORD code = 0;
  status_ = GetExitCodeProcess(handle, &code) != 0 ? static_cast<int>(code) : -1;
  CloseHandle(handle);
  return true;
}

void ChildProcess::terminate() const {
  TerminateProcess(reinterpret_cast<HANDLE>(id_), killed_status);
}

#else

namespace {

std::vector<char*> null_ended(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (std::size_t i = 0; i < texts.size(); ++i) pointers[i] = texts[i].data();
  return pointers;
}

std::vector<std::string> environment_entries(const Launch& launch) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!launch.environment.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : launch.environment)
    entries.emplace_back(name).append("=").append(value);
  return entries;
}

}  // namespace

ChildProcess::ChildProcess(const Launch& launch, const std::filesystem::path& out,
                           const std::filesystem::path& err) {
  std::vector<std::string> line = launch.arguments;
  line.insert(line.begin(), launch.program.string());
  std::vector<std::string> environment = environment_entries(launch);

  constexpr int replace = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), replace, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), replace, 0600);
  posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  pid_t child = 0;
  const int error = posix_spawn(&child, launch.program.c_str(), &actions, nullptr,
                                null_ended(line).data(), null_ended(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), launch.program.string());
  id_ = child;
}

bool ChildProcess::collect(bool block) {
  while (!status_) {
    int how = 0;
    const pid_t ended = waitpid(static_cast<pid_t>(id_), &how, block ? 0 : WNOHANG);
    if (ended == 0) return false;
    if (ended > 0) {
      status_ = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
    } else if (errno != EINTR) {
      status_ = -1;
    }
  }
  return true;
}

void ChildProcess::terminate() const {
  ::kill(static_cast<pid_t>(id_), SIGKILL);
}

#endif

}  // namespace hitcheck::test
