#include "load/scenario_keys.h"

#include "load/game/profile.h"

namespace hitcheck {
namespace {

constexpr Bounds any_number{.low = -infinity, .high = infinity};

}  // namespace

ExpectationKeys::ExpectationKeys()
    : ObjectKeys("expectation"),
      at(this, "at", takes::text("JSON pointer"), required,
         "A pointer (RFC 6901) into `results`. One that finds nothing fails."),
      equals(this, "equals", takes::anything(), omissible,
             "The value must be this. Numbers are compared to 12 significant digits."),
      near(this, "near", takes::number(any_number), omissible,
           "In place of `equals`: the value must be near this."),
      within(this, "within", takes::number({.low = 0, .high = infinity}), omissible,
             "How near. It is needed with `near`."),
      min(this, "min", takes::number(any_number), omissible,
          "In place of those: the value must be at least this."),
      max(this, "max", takes::number(any_number), omissible,
          "The value must be at most this. It may be given with `min`."),
      description(this, "description", takes::text(), omissible, "A remark for people.") {}

SolveKeys::SolveKeys()
    : ObjectKeys("solve"),
      set(this, "set", takes::text("path"), required,
          "The number to find, by its path as for `--set`."),
      between(this, "between", takes::interval("[low, high]"), required,
              "The range in which it is sought."),
      at(this, "at", takes::text("JSON pointer"), required,
         "The result that it is to give, as a pointer into `results`."),
      equals(this, "equals", takes::number(any_number), required, "What that result is to be.") {}

SensitivityKeys::SensitivityKeys()
    : ObjectKeys("sensitivity"),
      at(this, "at", takes::text("JSON pointer"),
         by_default("an open win rate, or else the time to kill; for `damage`, the first mean"),
         "The result that is watched."),
      change(this, "change", takes::number({.low = 0, .high = 1, .above_low = true}), 0.1,
             "The share by which each number is raised and lowered."),
      top(this, "top", takes::integer({.low = 1, .high = 40}), 5,
          "How many numbers the headline and the picture show.") {}

ScenarioKeys::ScenarioKeys()
    : ObjectKeys("scenario", {&profile_choice_keys()}),
      version(this, "version", takes::integer({.low = 1, .high = scenario_version}), 1,
              "The version of the format. Write 2."),
      kind(this, "kind", takes::text(), required, "The question that it asks, such as `melee`."),
      name(this, "name", takes::text(),
           by_default("the file's stem, after any subfolders joined with `.`"),
           "The name of the report's folder."),
      description(this, "description", takes::text(), omissible,
                  "A remark for people, which the report repeats."),
      seed(this, "seed", takes::integer({.low = 0, .high = 2147483647}), 1,
           "Where its random numbers start."),
      extends(this, "extends", takes::one_or_more(takes::located(takes::file_path())), omissible,
              "The scenarios that this one is laid over."),
      matrix(this, "matrix", takes::map_of(takes::list_of(takes::anything(), 1)), omissible,
             "By the path of a key, the values to run the scenario with."),
      expect(this, "expect", takes::list_of(takes::object(keys<ExpectationKeys>())), omissible,
             "Checks on the results. Only these decide whether the scenario passes."),
      solve(this, "solve", takes::object(keys<SolveKeys>()), omissible,
            "Finds the value of one number that gives a result, and reports the scenario with it."),
      sensitivity(
          this, "sensitivity",
          takes::either({takes::boolean().form, takes::object(keys<SensitivityKeys>()).form}),
          omissible,
          "Finds the numbers that move a result most, in `damage`, `combat` and `tournament`.") {}

}  // namespace hitcheck
