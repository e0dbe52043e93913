#include "commands/flag_scenario.h"

#include <algorithm>

#include "batch/output_folder.h"
#include "batch/override.h"

namespace hitcheck {
namespace {

FileRef working_file(const RunOptions& options) {
  return FileRef::from_argument(".", options.root)
      .beside(to_utf8(normal_path(".") / "command line"));
}

}  // namespace

const Flag* FlagOptions::find(std::string_view flag) const {
  const auto found = std::ranges::find(flags, flag, &Flag::flag);
  return found == flags.end() ? nullptr : &*found;
}

Setting with_flags(Setting base, std::span<const Flag> flags, const RunOptions& options) {
  const FileRef here = working_file(options);
  for (const Flag& flag : flags)
    base = base.overlaid(batch::override_at(flag.path, flag.value, here, {.file = flag.flag}));
  return batch::with_overrides(std::move(base), batch::read_overrides(options.overrides, here));
}

batch::Scenario flag_scenario(const std::string& name, const std::string& json,
                              std::span<const Flag> flags, const RunOptions& options) {
  const FileRef here = working_file(options);
  return {batch::folder_name(name),
          {here.root / here.path.filename(), here.root},
          with_flags(Setting::parse(source_made_from(json, {.file = "command line"}, here)), flags,
                     options)};
}

}  // namespace hitcheck
