#include "batch/figures.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck::batch {
namespace {

struct FigureSearch {
  const FigureRule& rule;
  std::vector<KeyFigure>& figures;
  std::size_t room = 4;

  std::vector<std::string> matched;  ///< The key that each `*` on the way stands for.

  void descend(const Json& value, std::span<const std::string_view> steps) {
    if (room == 0) return;
    if (steps.empty()) return add(value);
    if (steps.front() != "*") {
      if (const Json* child = child_of(value, steps.front())) descend(*child, steps.subspan(1));
    } else if (value.is_object()) {
      for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
        matched.emplace_back(key);
        descend(member, steps.subspan(1));
        matched.pop_back();
      }
    }
  }

  void add(const Json& value) {
    if (value.is_null()) return;
    const auto number = number_in(value);
    figures.push_back({FigureName{&rule, matched}.label(),
                       number ? figure_text(*number, rule.unit) : one_line(value)});
    --room;
  }
};

}  // namespace

std::string figure_text(double value, Unit unit) {
  switch (unit) {
    case Unit::share:
      return percent(value);
    case Unit::length:
      return length_text(value);
    case Unit::area:
      return area_text(value);
    case Unit::seconds:
      return rounded(value, 2) + " s";
    default:
      return rounded(value, 2);
  }
}

std::string change_text(Estimate change, Unit unit) {
  const double scale = unit == Unit::share ? 100 : 1;
  const std::string_view other = unit == Unit::seconds ? " s" : "";
  const std::string_view suffix = unit == Unit::share ? " points" : other;
  const auto number = [&](double value) { return shortest(to_digits(scale * value, 3)); };
  return fmt::format("{}{}{}{}", change.value > 0 ? "+" : "", number(change.value),
                     change.ci95 > 0 ? " ± " + shortest(to_digits(scale * change.ci95, 2)) : "",
                     suffix);
}

std::string FigureName::label(const NameStyle& style) const {
  const std::vector<std::string_view> parts = split(rule->label, '*');
  std::string text(parts.front());
  for (std::size_t i = 0; i < matched.size(); ++i)
    text.append(style ? style(matched[i]) : matched[i]).append(parts.at(i + 1));
  return text;
}

std::optional<FigureName> figure_at(const ScenarioKind& kind, std::span<const std::string> steps) {
  for (const FigureRule& rule : kind.figures) {
    FigureName name{&rule};
    const auto fits = [&](std::string_view wanted, const std::string& step) {
      if (wanted == "*") name.matched.push_back(step);
      return wanted == "*" || wanted == step;
    };
    if (std::ranges::equal(split(rule.path, '/'), steps, fits)) return name;
  }
  return std::nullopt;
}

std::vector<KeyFigure> figures_of(const ScenarioKind& kind, const Json& results) {
  std::vector<KeyFigure> figures;
  for (const FigureRule& rule : kind.figures)
    FigureSearch{rule, figures}.descend(results, split(rule.path, '/'));
  return figures;
}

}  // namespace hitcheck::batch
