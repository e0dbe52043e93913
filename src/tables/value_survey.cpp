#include "tables/value_survey.h"

#include <numeric>

#include "core/text.h"
#include "tables/scalars.h"

namespace hitcheck {

Spelling spelling_of(Value value) {
  constexpr std::array by_kind{Spelling::blank, Spelling::flag, Spelling::number,
                               Spelling::text,  Spelling::list, Spelling::structure};
  if (value.kind() != ValueKind::string) return by_kind[static_cast<std::size_t>(value.kind())];
  const std::string_view text = trim(value.text());
  if (text.empty()) return Spelling::blank;
  if (is_letter(text[0]))
    return text.size() <= 5 && as_flag(value) ? Spelling::flag : Spelling::text;
  if (text[0] == '/' || (text.size() > 1 && text[0] == '0' && is_digit(text[1])))
    return Spelling::text;
  return as_number(value) ? Spelling::number : Spelling::text;
}

std::size_t ValueSurvey::Slot::total() const {
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

ValueSurvey::ValueSurvey(const Table& table) : table_(table), slots_(1) {
  slots_.front().counts[static_cast<std::size_t>(Spelling::structure)] = table.rows().size();
  for (const Row& row : table.rows()) add(slots_.front(), row.fields);
}

void ValueSurvey::add(Slot& slot, Value value) {
  std::size_t position = 0;
  for (const Value member : value) {
    // Rows nearly always list their fields in one order, which saves looking each up.
    const bool in_order =
        position < slot.children.size() && slot.children[position]->key == member.key_id();
    Slot*& child = in_order ? slot.children[position] : slot.by_name[table_.name_id(member)];
    regular_ = regular_ && (in_order || (child == nullptr && position == slot.children.size()));
    if (child == nullptr) {
      child = &slots_.emplace_back(Slot{.first = member, .key = member.key_id()});
      slot.children.push_back(child);
    }
    ++child->counts[static_cast<std::size_t>(spelling_of(member))];
    if (member.is_container()) add(*child, member);
    if (value.is_object()) ++position;
  }
}

}  // namespace hitcheck
