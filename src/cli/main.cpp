#include <cstdlib>
#include <exception>

#include "cli/console.h"
#include "core/platform.h"

namespace hitcheck::cli {
namespace {

struct Dispatch {
  Presentation presentation;

  ExitStatus operator()(ExitStatus status) const { return status; }
  ExitStatus operator()(const std::function<Answer()>& command) const {
    return present(command, presentation);
  }
  ExitStatus operator()(const LintOptions& options) const {
    return present(lint(options), presentation);
  }
  ExitStatus operator()(const CheckOptions& options) const {
    return present(check(options), options.run.out, presentation);
  }
  ExitStatus operator()(const RunRequest& request) const {
    return present(request.run(), request.out, presentation);
  }
};

/// Also for what is thrown where nothing can catch it, as when a destructor runs out of memory.
[[noreturn]] void stop() {
  const char* cause = "hitcheck stopped unexpectedly";
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    cause = "hitcheck ran out of memory";
  } catch (const std::exception& error) {
    cause = error.what();
  }
  static_cast<void>(std::fprintf(stderr, "error: %s\n", cause));
  std::_Exit(static_cast<int>(ExitStatus::could_not_run));
}

}  // namespace
}  // namespace hitcheck::cli

int main(int argc, char** argv) {
  using namespace hitcheck::cli;
  std::set_terminate(stop);
  try {
    const Request request = parse_arguments(hitcheck::start_console(argc, argv));
    return static_cast<int>(std::visit(Dispatch{request.presentation}, request.command));
  } catch (const std::exception&) {
    stop();
  }
}
