#include "batch/run_batch.h"

namespace hitcheck {

RunResult run(const RunOptions& options) {
  return batch::run_batch(options, [&](std::vector<Finding>& findings) {
    return batch::find_scenarios(options, findings);
  });
}

}  // namespace hitcheck
