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
  ExitStatus operator()(const RunRequest& request) const {
    return present(request.run(), request.out, presentation);
  }
};

}  // namespace
}  // namespace hitcheck::cli

int main(int argc, char** argv) {
  using namespace hitcheck::cli;
  try {
    const Request request = parse_arguments(hitcheck::start_console(argc, argv));
    return static_cast<int>(std::visit(Dispatch{request.presentation}, request.command));
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "error: %s\n", error.what()));
    return static_cast<int>(ExitStatus::could_not_run);
  }
}
