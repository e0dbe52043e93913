#pragma once

#include "batch/result_pointer.h"
#include "core/json.h"
#include "report/analysis.h"

namespace hitcheck::batch {

/// The first few values of each of the kind's key figures that the results have.
std::vector<KeyFigure> figures_of(const ScenarioKind& kind, const Json& results);

std::string figure_text(double value, Unit unit);
/// Such as `+12 ± 3.1 points`.
std::string change_text(Estimate change, Unit unit);

/// Marks off a user's name within a sentence.
using NameStyle = std::function<std::string(std::string_view)>;

struct FigureName {
  const FigureRule* rule = nullptr;
  std::vector<std::string> matched;  ///< The key that each `*` stands for.

  [[nodiscard]] std::string label(const NameStyle& style = {}) const;
};

/// Nothing unless the result at these steps is one of the kind's figures.
std::optional<FigureName> figure_at(const ScenarioKind& kind, std::span<const std::string> steps);

}  // namespace hitcheck::batch
