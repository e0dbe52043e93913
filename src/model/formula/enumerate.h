// Every way in which a formula's rolls can fall, each with its probability.
#pragma once

#include "model/formula/evaluate.h"

namespace hitcheck {

struct LineSpread {
  double min = 0;
  double mean = 0;
  double max = 0;
};

struct FormulaSpread {
  /// By the vocabulary's index. Nothing for a line that the formula lacks, or that is no number.
  std::vector<std::optional<LineSpread>> lines;
  LineSpread result;
  /// Each result and its probability, in order. Empty if a result can be any in some range.
  std::vector<std::pair<double, double>> distribution;
  double at_most_zero = 0;  ///< The probability of that.
  /// False if the rolls were too many to go through, or a result bends with a uniform roll.
  bool is_exact = true;
};

/// `circumstances` needs room for the lines. Its dice are replaced. Throws InputError.
FormulaSpread spread_of(const Formula& formula, Circumstances& circumstances);

}  // namespace hitcheck
