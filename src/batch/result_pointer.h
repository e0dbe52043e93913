// A JSON pointer (RFC 6901) into a report's `results`.
#pragma once

#include "core/json.h"
#include "core/setting.h"

namespace hitcheck::batch {

/// A result, and half the width of its 95% interval, which is 0 where it has none.
struct Estimate {
  double value = 0;
  double ci95 = 0;
};

/// The ratio of a median's error to the mean's, for values that are spread normally.
inline constexpr double median_over_mean = 1.2533;

/// The number that `owner` has as its member `name`. A median's interval is taken from the mean's.
std::optional<Estimate> estimate_in(const Json& owner, std::string_view name);

class ResultPointer {
 public:
  /// Throws InputError if the text is no pointer.
  explicit ResultPointer(const Setting& at) : ResultPointer(at.text(), at.place()) {}
  ResultPointer(std::string text, Place place);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<std::string>& steps() const { return steps_; }

  /// Null if there is nothing there; `hint` then says why.
  const Json* find(const Json& results, std::string& hint) const;

  /// A spread or a rate stands for its mean. Nothing if a null is on the way, such as the time to
  /// kill when nobody dies. Throws InputError if the pointer finds no number for another reason.
  [[nodiscard]] std::optional<Estimate> estimate(const Json& results) const;

 private:
  std::string text_;
  Place place_;
  std::vector<std::string> steps_;
};

}  // namespace hitcheck::batch
