// One entry of a scenario's `expect`: a check on its results.
#pragma once

#include "batch/result_pointer.h"
#include "core/json.h"
#include "core/setting.h"

namespace hitcheck::batch {

struct Checked {
  Json record;  ///< For the report.
  std::optional<Finding> failure;
};

class Expectation {
 public:
  /// Throws InputError for an entry that is malformed or that nothing could fail.
  explicit Expectation(const Setting& setting);

  [[nodiscard]] Checked check(const Json& results) const;

 private:
  void read_range();
  [[nodiscard]] bool accepts(const Json& actual) const;

  Setting setting_;
  ResultPointer at_;
  std::optional<Json> equals_;
  double low_ = 0;
  double high_ = 0;
  std::string wanted_;  // In words.
};

}  // namespace hitcheck::batch
