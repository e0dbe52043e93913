#include "commands/coverage.h"

#include <fmt/core.h>

#include "batch/run_batch.h"
#include "commands/flag_scenario.h"
#include "core/json.h"

namespace hitcheck {
namespace {

constexpr const char* coverage_base =
    R"({"version": 2, "kind": "sight", "level": {"unit": "auto", "backdrops": false}, "grid": {"cell": "auto", "area": "auto", "start": "auto"}})";

/// The flags that describe observers become one list.
std::vector<Flag> with_observer_list(const FlagOptions& options) {
  std::vector<Flag> flags;
  Json observers = Json::array();
  const auto value_of = [&](std::string_view flag, double fallback) {
    return options.find(flag) != nullptr ? options.find(flag)->value : Json(fallback);
  };
  for (const Flag& flag : options.flags) {
    if (flag.path != "observers") {
      if (!flag.path.empty()) flags.push_back(flag);
      continue;
    }
    Json observer = flag.value;
    if (observer.contains("location"))
      add_member(observer, "name", fmt::format("observer{}", observers.size() + 1));
    const bool faces = observer.contains("yaw") || observer.contains("nodes");
    add_member(observer, "far_angle", value_of("--angle", faces ? 90 : 360));
    add_member(observer, "far_distance", value_of("--range", 3000));
    for (const auto& [name, key] :
         {std::pair{"--pitch", "pitch"}, {"--vertical-angle", "vertical_angle"}}) {
      if (options.find(name) != nullptr) add_member(observer, key, options.find(name)->value);
    }
    observers.push_back(std::move(observer));
  }
  if (observers.empty()) {
    flags.push_back({"--range", "exposure/range", value_of("--range", 3000)});
    for (const auto& [name, key] :
         {std::pair{"--range", "guards/*/far_distance"}, {"--angle", "guards/*/far_angle"}}) {
      if (options.find(name) != nullptr) flags.push_back({name, key, options.find(name)->value});
    }
  } else {
    flags.push_back({"--observer", "observers", std::move(observers)});
  }
  return flags;
}

/// The intruder's flags need a list to go into, and cameras take the observers' cone.
void add_questions(const FlagOptions& options, std::vector<Flag>& flags) {
  if (std::ranges::any_of(flags,
                          [](const Flag& flag) { return flag.path.starts_with("intruders/"); }))
    flags.insert(flags.begin(),
                 {"--to", "intruders", Json::array({Json::object({{"name", "intruder"}})})});
  for (const auto& [name, key] :
       {std::pair{"--range", "cameras/far_distance"}, {"--angle", "cameras/far_angle"}}) {
    if (options.find("--cameras") != nullptr && options.find(name) != nullptr)
      flags.push_back({name, key, options.find(name)->value});
  }
}

}  // namespace

batch::Scenario coverage_scenario(const fs::path& level, const FlagOptions& options) {
  std::vector<Flag> flags = with_observer_list(options);
  add_questions(options, flags);
  flags.push_back({"LEVEL", "level/file", to_utf8(level)});
  return flag_scenario(FileRef::from_argument(level, options.run.root).stem(), coverage_base, flags,
                       options.run);
}

RunResult coverage(const FlagOptions& options) {
  return batch::run_batch(options.run, [&](std::vector<Finding>& /*findings*/) {
    return std::vector{coverage_scenario(options.run.paths.front(), options)};
  });
}

}  // namespace hitcheck
