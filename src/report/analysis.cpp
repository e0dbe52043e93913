#include "report/analysis.h"

#include <fmt/core.h>

#include "core/wording.h"

namespace hitcheck {

std::string picture_name(std::string_view stem, std::size_t index) {
  return index == 0 ? fmt::format("{}.png", stem) : fmt::format("{}-{}.png", stem, index + 1);
}

std::vector<std::string> advice_from(std::span<const Finding> findings) {
  constexpr std::size_t most = 4;
  std::vector<std::string> advice;
  std::string_view last_hint;
  for (const Finding& finding : findings.first(std::min(findings.size(), most))) {
    advice.push_back(fmt::format("• {} {}", as_sentence(finding.message),
                                 finding.hint == last_hint ? "" : finding.hint));
    last_hint = finding.hint;
  }
  if (findings.size() > most)
    advice.push_back(
        fmt::format("The report has {}.", counted(findings.size() - most, "more finding")));
  return advice;
}

}  // namespace hitcheck
