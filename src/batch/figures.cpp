#include "batch/figures.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck::batch {
namespace {

std::string figure_text(const Json& value, Unit unit) {
  const auto number = value.number();
  if (!number) return value.one_line();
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

  /// Each `*` on the way fills the next `*` of the label.
  void descend(const Json& value, std::span<const std::string_view> steps,
               const std::string& label) {
    if (room == 0) return;
    if (steps.empty() && value == Json()) return;
    if (steps.empty()) {
      --room;
      return figures.push_back({label, figure_text(value, rule.unit)});
    }
    if (const Json* child = steps.front() == "*" ? nullptr : value.child(steps.front()))
      descend(*child, steps.subspan(1), label);
    if (steps.front() != "*" || value.members() == nullptr) return;
    const std::size_t slot = label.size() - static_cast<std::size_t>(tail_after(steps));
    for (const auto& [key, member] : *value.members())
      descend(member, steps.subspan(1),
              fmt::format("{}{}{}", label.substr(0, slot), key, label.substr(slot + 1)));
  }

  /// From the `*` that these steps fill next to the label's end. A user's name may hold one too.
  [[nodiscard]] std::ptrdiff_t tail_after(std::span<const std::string_view> steps) const {
    auto at = rule.label.rbegin();
    for (auto left = std::ranges::count(steps, "*"); left > 0; --left)
      at = std::find(at, rule.label.rend(), '*') + 1;
    return at - rule.label.rbegin();
  }
};

}  // namespace

std::vector<KeyFigure> figures_of(const ScenarioKind& kind, const Json& results) {
  std::vector<KeyFigure> figures;
  for (const FigureRule& rule : kind.figures)
    FigureSearch{rule, figures}.descend(results, split(rule.path, '/'), std::string(rule.label));
  return figures;
}

}  // namespace hitcheck::batch
