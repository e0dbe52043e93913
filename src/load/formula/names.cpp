#include "load/formula/names.h"

#include "core/text.h"
#include "core/wording.h"
#include "model/formula/evaluate.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// The names that could stand at some place, each with its term.
class Candidates {
 public:
  void add(std::string_view name, Op op, std::size_t index, Side side = Side::attacker) {
    names_.emplace_back(name);
    terms_.push_back({op, side, {static_cast<std::uint32_t>(index)}});
  }

  /// `more` are only suggested.
  Term named(const std::string& name, const Place& place, const NamePath& more = {}) {
    const auto found = std::ranges::find(names_, name);
    if (found != names_.end()) return terms_[static_cast<std::size_t>(found - names_.begin())];
    names_.insert(names_.end(), more.begin(), more.end());
    throw InputError(formula_fault, place, "unknown name " + quote(name),
                     suggest(name, names_, 40));
  }

 private:
  std::vector<std::string> names_;
  std::vector<Term> terms_;
};

std::size_t column_index(const NamePath& path, const Place& place,
                         std::vector<Vocabulary::Column>& columns, std::size_t first) {
  std::size_t index = first;
  while (index < columns.size() && !same_path(columns[index].path, path)) ++index;
  if (index == columns.size()) columns.push_back({path});
  if (columns[index].place.file.empty()) columns[index].place = place;
  return index;
}

Term fighter_term(const NamePath& path, Side side, const Place& place, Vocabulary& names) {
  if (path.size() != 3 || (path[1] != "now" && path[1] != "stacks")) {
    const std::size_t index = attribute_index({path.begin() + 1, path.end()}, place, names);
    return {Op::attribute, side, {static_cast<std::uint32_t>(index)}};
  }
  Candidates known;
  for (const auto& [name, now] : now_names)
    known.add("now." + std::string(name), Op::now, static_cast<std::size_t>(now), side);
  for (std::size_t i = 0; i < names.resources.size(); ++i)
    known.add("now." + names.resources[i], Op::resource, i, side);
  for (std::size_t i = 0; i < names.effects.size(); ++i)
    known.add("stacks." + names.effects[i], Op::stacks, i, side);
  return known.named(path[1] + "." + path[2], place);
}

}  // namespace

bool same_path(std::span<const std::string> a, std::span<const std::string> b) {
  return std::ranges::equal(a, b, {}, field_key, field_key);
}

NamePath split_path(std::string_view text) {
  NamePath path(1);
  for (const char c : text) {
    if (c == '.' || c == '[') {
      path.emplace_back();
    } else if (c != ']') {
      path.back() += c;
    }
  }
  return path;
}

std::size_t attribute_index(const NamePath& path, const Place& place, Vocabulary& names) {
  return column_index(path, place, names.attributes, attack_attribute);
}

Term term_named(const NamePath& path, const Place& place, Vocabulary& names,
                std::span<const std::size_t> lines) {
  const std::string& scope = path.front();
  if (path.size() > 1) {
    if (scope == "attacker" || scope == "self")
      return fighter_term(path, Side::attacker, place, names);
    if (scope == "defender" || scope == "enemy")
      return fighter_term(path, Side::defender, place, names);
    if (scope == "skill") {
      const std::size_t index =
          column_index({path.begin() + 1, path.end()}, place, names.skill_columns, 0);
      return {Op::skill, Side::attacker, {static_cast<std::uint32_t>(index)}};
    }
  }
  Candidates known;
  for (const std::size_t line : lines) known.add(names.lines[line], Op::line, line);
  for (std::size_t i = 0; i < names.constants.size(); ++i) {
    if (!names.constants[i].name.empty()) known.add(names.constants[i].name, Op::constant, i);
  }
  const std::string rest = join(std::span(path).subspan(path.size() > 1 ? 1 : 0), ".");
  for (const auto& [name, fact] : fact_names) {
    if (path.size() > 1) known.add(name, Op::fact, static_cast<std::size_t>(fact));
  }
  if (path.size() > 1) {
    known.add("hit.attack", Op::attribute, own_attack);
    known.add("hit.defence", Op::attribute, own_defence, Side::defender);
  }
  return known.named(join(path, "."), place,
                     {"skill." + rest, "attacker." + rest, "defender." + rest});
}

}  // namespace hitcheck
