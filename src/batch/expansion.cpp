#include "batch/expansion.h"

#include <algorithm>

#include <fmt/core.h>

#include "batch/override.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/scenario_keys.h"

namespace hitcheck::batch {
namespace {

constexpr std::size_t most_bases = 100;
constexpr std::size_t most_cells = 100'000;

/// Follows `extends` from one scenario.
class BaseChain {
 public:
  explicit BaseChain(const Loader& loader) : loader_(loader) {}

  ScenarioFile load(const FileRef& file) {
    const Setting own = Setting::load(loader_, file);
    check_version(own, scenario_version);
    const std::optional<Setting> bases = load_bases(own, file);
    Migration migration = scenario_migration(own, bases);
    const Setting current = migrated(own, migration);
    return {bases ? bases->overlaid(current) : current, std::move(migration)};
  }

 private:
  std::optional<Setting> load_bases(const Setting& own, const FileRef& file) {
    std::optional<Setting> all;
    open_.push_back(file.path);
    for (const auto& [base, item] : keys<ScenarioKeys>().extends.value_or(own)) {
      if (std::ranges::count(open_, base.path) > 0)
        item.fail(
            base.shown() + " extends this file, directly or not, so the two go round in a circle",
            "Remove one of the links.");
      if (++loaded_ > most_bases)
        item.fail(
            fmt::format("the scenario has more than {} bases, which is the limit", most_bases),
            "Use fewer.");
      const Setting setting = load(base).whole;
      all = all ? all->overlaid(setting) : setting;
    }
    open_.pop_back();
    if (all && all->find("name"))
      all = all->overlaid(override_at("name", Json(), file, file.place()));
    return all;
  }

  const Loader& loader_;
  std::vector<fs::path> open_;
  std::size_t loaded_ = 0;
};

/// The path's last key, unless that alone would not tell it from the others.
std::string label_of(const std::string& path, std::span<const Setting> axes) {
  const auto last_key = [](std::string_view whole) { return whole.substr(whole.rfind('/') + 1); };
  const std::string_view last = last_key(path);
  const bool shared = std::ranges::count_if(axes, [&](const Setting& axis) {
                        return last_key(axis.key()) == last;
                      }) > 1;
  std::string label(shared || last.empty() || is_digit(last.front()) ? std::string_view(path)
                                                                     : last);
  std::ranges::replace(label, '/', '.');
  return label;
}

/// A list or an object goes by its `name`, or else by its position.
std::string value_label(const Setting& value, std::size_t index) {
  if (value.kind() == ValueKind::string) return value.text();
  if (value.kind() == ValueKind::number) return shortest(value.to_json().get<double>());
  if (value.kind() < ValueKind::array) return one_line(value.to_json());
  const auto name = value.kind() == ValueKind::object ? value.find("name") : std::nullopt;
  return name ? value_label(*name, index) : std::to_string(index + 1);
}

}  // namespace

ScenarioFile load_with_bases(const Loader& loader, const FileRef& file) {
  return BaseChain(loader).load(file);
}

std::vector<MatrixCell> expand_matrix(const Setting& scenario,
                                      std::span<const std::string> overrides) {
  std::vector<Setting> axes = scenario.section(keys<ScenarioKeys>().matrix.name).members();
  for (const std::string& assignment : overrides) {
    std::erase_if(axes, [&](const Setting& axis) {
      return assignment.substr(assignment.find_first_not_of('/')).starts_with(axis.key() + "=");
    });
  }
  std::size_t count = 1;
  for (const Setting& axis : axes) {
    count *= axis.items(1).size();
    if (count > most_cells)
      axis.fail(
          fmt::format("the matrix makes more than {} scenarios, which is the limit", most_cells),
          "List fewer values.");
    const std::string path = axis.key();
    const std::string first = path.substr(0, path.find('/'));
    if (first.empty() || first == "matrix" || first == "extends" || first == "name")
      axis.fail("a matrix cannot vary " + quote(path),
                "Give the path of a value, such as hitbox/Radius.");
  }
  std::vector<MatrixCell> cells{{"", scenario}};
  for (const Setting& axis : axes) {
    const std::vector<Setting> values = axis.items();
    std::vector<MatrixCell> grown;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Setting change =
          override_at(axis.key(), values[i].to_json(), values[i].written_in(), values[i].place());
      const std::string suffix =
          fmt::format(".{}={}", label_of(axis.key(), axes), value_label(values[i], i));
      for (const MatrixCell& cell : cells)
        grown.push_back({cell.suffix + suffix, cell.setting.overlaid(change)});
    }
    cells = std::move(grown);
  }
  return cells;
}

}  // namespace hitcheck::batch
