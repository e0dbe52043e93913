#include "lint/references/reference_checks.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/named.h"
#include "core/text.h"
#include "lint/references/asset_paths.h"
#include "lint/references/row_handles.h"
#include "unreal/cell_text.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

/// A gameplay effect keeps what it does not use: all four ways to a magnitude, a duration whatever
/// its policy, and the older forms of a modifier's magnitude and attribute.
bool is_unused_in_effect(std::string_view member, const Field& owner) {
  const auto chosen = [&](const char* name, std::string_view fallback) {
    return owner[name] ? entry_name(owner[name].value().text()) : fallback;
  };
  if (member == "Magnitude") return bool(owner["ModifierMagnitude"]);
  if (member == "AttributeOwner") return !is_none(chosen("Attribute", ""));
  if (member == "DurationMagnitude")
    return chosen("DurationPolicy", "HasDuration") != "HasDuration";
  constexpr std::array<Named<std::string_view>, 4> ways{
      {{"ScalableFloatMagnitude", "ScalableFloat"},
       {"AttributeBasedMagnitude", "AttributeBased"},
       {"CustomMagnitude", "CustomCalculationClass"},
       {"SetByCallerMagnitude", "SetByCaller"}}};
  const auto* way = std::ranges::find(ways, member, &Named<std::string_view>::name);
  return way != ways.end() && way->value != chosen("MagnitudeCalculationType", ways[0].value);
}

class ReferenceWalk {
 public:
  ReferenceWalk(const LintedTable& entry, const TableSet& set, const DeclaredTags& tags,
                std::vector<Finding>& findings)
      : table_(*entry.table),
        tags_(tags),
        findings_(findings),
        paths_(entry, findings),
        handles_(entry, set, findings) {
    const Document& document = table_.document();
    for (KeyId key = 0; key < document.key_count(); ++key)
      meanings_.push_back(meaning_of(document.key_text(key)));
  }

  void run() {
    if (table_.format() == TableFormat::asset) paths_.check_type();
    for (const Row& row : table_.rows()) visit({table_, row});
  }

 private:
  enum class Meaning : std::uint8_t { plain, tag_name, tag_key, row_name, of_effect, derived };

  static Meaning meaning_of(std::string_view key) {
    if (equal_ignoring_case(key, "TagName")) return Meaning::tag_name;
    if (key.starts_with("(TagName=")) return Meaning::tag_key;
    if (equal_ignoring_case(key, "RowName")) return Meaning::row_name;
    if (key.ends_with("Magnitude") || key == "AttributeOwner") return Meaning::of_effect;
    // The engine works these out again as it loads.
    return key == "ParentTags" || key == "CombinedTags" ? Meaning::derived : Meaning::plain;
  }

  void visit(const Field& owner) {
    for (const Value value : owner.value()) {
      const Meaning meaning = meanings_[value.key_id()];
      if (meaning != Meaning::plain && !visit_special(owner, owner.to(value), meaning)) continue;
      if (value.is_container()) {
        visit(owner.to(value));
      } else if (value.kind() == ValueKind::string &&
                 (value.text().find('/') != std::string_view::npos ||
                  owner.to(value).stored() == Stored::reference)) {
        paths_.check(owner.to(value));
      }
    }
  }

  /// Whether the game uses what the member holds.
  bool visit_special(const Field& owner, const Field& member, Meaning meaning) {
    const Value value = member.value();
    const bool is_tag = owner.value() != owner.row().fields && owner.value().size() == 1 &&
                        (owner.stored_type().empty() || owner.stored_type().ends_with("Tag"));
    if (meaning == Meaning::tag_name && is_tag && !is_unknown(value))
      tags_.check(
          trim(value.text()), [&] { return member.place(); }, findings_);
    if (meaning == Meaning::tag_key) {
      const auto key = parse_cell(value.key());
      if (key && key->children.size() == 1)
        tags_.check(
            key->children.front().text, [&] { return member.key_place(); }, findings_);
    }
    if (meaning == Meaning::row_name) handles_.check(owner, member);
    return meaning != Meaning::derived &&
           !(meaning == Meaning::of_effect && is_unused_in_effect(value.key(), owner));
  }

  const Table& table_;
  const DeclaredTags& tags_;
  std::vector<Finding>& findings_;
  PathCheck paths_;
  HandleCheck handles_;
  std::vector<Meaning> meanings_;  // By the id of a member's key.
};

}  // namespace

void check_references(const LintedTable& entry, const TableSet& set, const DeclaredTags& tags,
                      std::vector<Finding>& findings) {
  ReferenceWalk(entry, set, tags, findings).run();
}

}  // namespace hitcheck::linting
