#pragma once

#include "batch/discovery.h"
#include "report/analysis.h"

namespace hitcheck::batch {

struct Finished {
  Report report;
  std::vector<Attachment> attachments;
};

/// A scenario that cannot run gives a report with the status `error`.
Finished run_scenario(const Loader& loader, const Scenario& scenario, const RunOptions& options,
                      int jobs);

}  // namespace hitcheck::batch
