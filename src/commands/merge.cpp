#include <map>

#include <fmt/core.h>

#include "batch/output_folder.h"
#include "batch/saved_run.h"
#include "commands/answer.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

constexpr Rule bad_shards{"bad-shards", Severity::error};

struct SavedShard {
  fs::path folder;
  RunResult run;
  ShardRecord record;
};

std::map<int, SavedShard> read_shards(std::span<const fs::path> folders) {
  std::map<int, SavedShard> shards;
  int count = 0;
  for (const fs::path& folder : folders) {
    RunResult run = batch::read_saved_run(folder);
    const auto refuse = [&](std::string message, std::string hint) {
      return InputError(bad_shards, {.file = to_utf8(folder)}, std::move(message), std::move(hint));
    };
    if (!run.shard)
      throw refuse("this is a whole run, not a shard",
                   "Merge only folders that were written with --shard.");
    if (!shards.empty() &&
        (run.shard->count != count || run.shard->batch != shards.begin()->second.record.batch)) {
      throw refuse(fmt::format("this shard is not of the same batch as {}",
                               to_utf8(shards.begin()->second.folder)),
                   "Give every shard the same scenarios, options, number of shards and version of "
                   "hitcheck.");
    }
    const ShardRecord record = *run.shard;
    count = record.count;
    const auto [known, is_new] =
        shards.try_emplace(record.index, SavedShard{folder, std::move(run), record});
    if (!is_new)
      throw refuse(fmt::format("shard {} of {} is given twice: it is also in {}", known->first,
                               count, to_utf8(known->second.folder)),
                   "Give each shard once.");
  }
  std::vector<std::string> missing;
  for (int index = 1; index <= count; ++index) {
    if (!shards.contains(index)) missing.push_back(std::to_string(index));
  }
  if (missing.empty()) return shards;
  throw InputError(bad_shards, {},
                   fmt::format("{} {} of {} {} missing", missing.size() == 1 ? "shard" : "shards",
                               listed(missing), count, missing.size() == 1 ? "is" : "are"),
                   "Give the folder of every shard. Each needs an --out of its own.");
}

void check_inputs(const std::map<int, SavedShard>& shards) {
  std::map<std::string, std::pair<std::string, int>> first_read;
  for (const auto& [index, shard] : shards) {
    for (const auto& [file, digest] : shard.record.inputs) {
      const auto& known = first_read.try_emplace(file, digest, index).first->second;
      if (known.first == digest) continue;
      throw InputError(bad_shards, {.file = to_utf8(shard.folder)},
                       fmt::format("this shard read another version of {} than shard {} did", file,
                                   known.second),
                       "Run every shard on the same files.");
    }
  }
}

}  // namespace

RunResult merge(const MergeOptions& options) {
  RunResult merged;
  auto fault = fault_of({}, [&] {
    std::map<int, SavedShard> shards = read_shards(options.folders);
    check_inputs(shards);
    const batch::OutputFolder out(options.out);
    for (auto& [index, shard] : shards) {
      // Every shard searches the same paths, and so finds the same faults in them.
      merged.findings = shard.run.findings;
      for (Report& report : shard.run.reports) {
        out.write_report(report, batch::read_attachments(shard.folder, report));
        merged.reports.push_back(std::move(report));
      }
    }
    std::ranges::sort(merged.reports, {}, [](const Report& report) { return lower(report.name); });
    out.finish(merged);
  });
  if (fault) return {.findings = {std::move(*fault)}};
  return merged;
}

}  // namespace hitcheck
