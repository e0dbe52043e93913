#include "lint/values/odd_values.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/text.h"
#include "lint/shared_rules.h"
#include "tables/scalars.h"
#include "tables/value_survey.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

using Slot = ValueSurvey::Slot;

constexpr Rule odd_value{"odd-value", Severity::warning};

/// Numbers or flags, if at least three quarters of the values are, or two of three.
std::optional<Spelling> usual_spelling(const Slot& slot) {
  for (const Spelling spelling : {Spelling::number, Spelling::flag}) {
    const std::size_t count = slot.count(spelling);
    if (count >= 2 && count < slot.filled() &&
        (4 * count >= 3 * slot.filled() || slot.filled() == 3))
      return spelling;
  }
  return std::nullopt;
}

/// Rare fields that stand in exactly where a common one of nearly the same name is absent.
void find_slips(const Slot& owner, std::map<const Slot*, std::string>& slips) {
  const std::size_t structs = owner.count(Spelling::structure);
  // A map's keys differ from row to row; a struct has mostly the same fields in each.
  const auto always = std::ranges::count(owner.children, structs, &Slot::total);
  if (structs < 3 || always < 1 || 2 * (always + 1) < std::ssize(owner.children)) return;
  for (const Slot* rare : owner.children) {
    const std::string_view name = rare->first.key();
    if (3 * rare->total() > structs || name.empty() || std::ranges::any_of(name, is_digit))
      continue;
    for (const Slot* common : owner.children) {
      const std::string meant(common->first.key());
      if (common->total() + rare->total() == structs && likely_meant(name, {&meant, 1}))
        slips[rare] = meant;
    }
  }
}

struct OddValues {
  const ValueSurvey& survey;
  std::map<const Slot*, std::string> slips;
  std::vector<Finding>& findings;

  void check_value(Field field, const Slot& slot) const {
    const auto usual = usual_spelling(slot);
    const Value value = field.value();
    if (!usual || is_blank(value) ||
        (usual == Spelling::number ? as_number(value).has_value() : as_flag(value).has_value()))
      return;
    // Two numbers say too little against a word.
    if (usual == Spelling::number && slot.count(*usual) == 2 &&
        std::ranges::none_of(value.text(), is_digit))
      return;
    findings.push_back(
        make_finding(odd_value, field.place(),
                     fmt::format("{} is {}, where {} of {} values are {}", field.path(),
                                 value.describe(), slot.count(*usual), slot.filled(),
                                 usual == Spelling::number ? "numbers" : "true or false"),
                     "If the field is of that type, Unreal misreads this without a word. With "
                     "--headers, the struct decides."));
  }

  void check_below(Field owner, const Slot& slot) const {
    for (const Value member : owner.value()) {
      const Slot& inner = survey.member(slot, member);
      if (const auto slip = slips.find(&inner); slip != slips.end()) {
        findings.push_back(
            make_finding(rules::unknown_field, owner.to(member).key_place(),
                         fmt::format("{} stands where the other rows have {}", quote(member.key()),
                                     quote(slip->second)),
                         "Unreal ignores a field that the struct lacks. Correct the name."));
      }
      if (member != owner.row().key) check_value(owner.to(member), inner);
      check_below(owner.to(member), inner);
    }
  }
};

}  // namespace

void check_odd_values(const Table& table, const ValueSurvey& survey,
                      std::vector<Finding>& findings) {
  OddValues odd{survey, {}, findings};
  for (const Slot& slot : survey.slots()) find_slips(slot, odd.slips);
  if (odd.slips.empty() && std::ranges::none_of(survey.slots(), [](const Slot& slot) {
        return usual_spelling(slot).has_value();
      }))
    return;
  for (const Row& row : table.rows()) odd.check_below({table, row}, survey.root());
}

}  // namespace hitcheck::linting
