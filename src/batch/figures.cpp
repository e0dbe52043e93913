#include "batch/figures.h"

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck::batch {
namespace {

std::string figure_text(const Json& value, Unit unit) {
  const auto number = number_in(value);
  if (!number) return one_line(value);
  switch (unit) {
    case Unit::share:
      return percent(*number);
    case Unit::length:
      return length_text(*number);
    case Unit::area:
      return area_text(*number);
    case Unit::seconds:
      return rounded(*number, 2) + " s";
    default:
      return rounded(*number, 2);
  }
}

struct FigureSearch {
  const FigureRule& rule;
  std::vector<KeyFigure>& figures;
  std::size_t room = 4;

  std::vector<std::string_view> matched;  ///< The key that each `*` on the way stands for.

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
    const std::vector<std::string_view> parts = split(rule.label, '*');
    std::string label(parts.front());
    for (std::size_t i = 0; i < matched.size(); ++i)
      label.append(matched[i]).append(parts.at(i + 1));
    figures.push_back({std::move(label), figure_text(value, rule.unit)});
    --room;
  }
};

}  // namespace

std::vector<KeyFigure> figures_of(const ScenarioKind& kind, const Json& results) {
  std::vector<KeyFigure> figures;
  for (const FigureRule& rule : kind.figures)
    FigureSearch{rule, figures}.descend(results, split(rule.path, '/'));
  return figures;
}

}  // namespace hitcheck::batch
