// Starts a program with no shell between. The only test code that differs on Windows.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hitcheck::test {

using Arguments = std::vector<std::string>;  ///< UTF-8, each passed as it is.

struct Launch {
  std::filesystem::path program;  ///< Absolute.
  Arguments arguments;
  std::filesystem::path folder;                    ///< The working folder.
  std::map<std::string, std::string> environment;  ///< Laid over this program's own.
};

/// The status of a program that `kill` ended, as a POSIX shell would give it.
inline constexpr int killed_status = 128 + 9;

/// A running program. It is killed if nobody waits for it.
class ChildProcess {
 public:
  /// Its standard output and error replace those two files. Throws if it cannot start.
  ChildProcess(const Launch& launch, const std::filesystem::path& out,
               const std::filesystem::path& err);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { kill(); }

  [[nodiscard]] bool running() { return !collect(false); }
  /// Its exit status, or 128 plus the signal that ended it.
  int wait();
  /// Ends it with no chance to clear up, and waits.
  int kill();

 private:
  /// Whether it has ended, and so has a status.
  bool collect(bool block);
  void terminate() const;

  std::intptr_t id_ = 0;  ///< A process id, or a handle on Windows.
  std::optional<int> status_;
};

}  // namespace hitcheck::test
