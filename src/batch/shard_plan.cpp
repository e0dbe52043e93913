#include "batch/shard_plan.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"

namespace hitcheck::batch {

ShardPlan::ShardPlan(Shard shard, const RunOptions& options, std::vector<Scenario>& scenarios)
    : record_{shard} {
  record_.batch = fmt::format("{} {} {} {}", program_version(),
                              options.seed ? std::to_string(*options.seed) : "", options.images,
                              options.encoding);
  std::vector<Scenario> own;
  int turn = 0;
  for (Scenario& scenario : scenarios) {
    std::string content;
    if (!scenario.fault)
      std::ignore = fault_of({}, [&] { content = one_line(scenario.setting.to_json()); });
    record_.batch = digest_of(fmt::format("{} {} {}", record_.batch, scenario.name, content));
    add_unique(roots_, scenario.file.root);
    // Neighbours by name cost about the same, so dealing them out in turn evens the shards.
    if (turn++ % shard.count + 1 == shard.index) own.push_back(std::move(scenario));
  }
  scenarios = std::move(own);
}

ShardRecord ShardPlan::record(const Loader& loader) const {
  ShardRecord record = record_;
  for (const FileRef& file : loader.inputs()) {
    // Below two roots, two files may be shown alike.
    const auto number = std::ranges::find(roots_, file.root) - roots_.begin() + 1;
    const std::string name =
        number > 1 ? fmt::format("{} (root {})", file.shown(), number) : file.shown();
    // The scenario has reported a file that cannot be read.
    std::ignore = fault_of({}, [&] { record.inputs[name] = digest_of(read_bytes(file)); });
  }
  return record;
}

}  // namespace hitcheck::batch
