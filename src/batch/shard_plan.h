// A shard's part of a batch, and the record by which `merge` knows the shards that belong together.
#pragma once

#include "batch/discovery.h"

namespace hitcheck::batch {

class ShardPlan {
 public:
  /// Leaves only the shard's own in `scenarios`.
  ShardPlan(Shard shard, const RunOptions& options, std::vector<Scenario>& scenarios);

  /// `loader` is the one that they were run with.
  [[nodiscard]] ShardRecord record(const Loader& loader) const;

 private:
  ShardRecord record_;
  std::vector<fs::path> roots_;  // Of all the scenarios, so that each shard numbers them alike.
};

}  // namespace hitcheck::batch
