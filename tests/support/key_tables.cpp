#include "support/key_tables.h"

#include <fmt/core.h>

#include "batch/kinds.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/montages/montage_library.h"

namespace hitcheck::test {
namespace {

using Objects = std::map<std::string, const ObjectKeys*>;

void add_objects(const ObjectKeys& object, Objects& objects);

void add_objects(const ValueForm& form, Objects& objects) {
  if (form.object != nullptr) add_objects(*form.object, objects);
  for (const ValueForm& part : form.parts) add_objects(part, objects);
}

void add_objects(const ObjectKeys& object, Objects& objects) {
  // The schema's definitions go by title too.
  if (objects.try_emplace(std::string(object.title()), &object).first->second != &object)
    throw std::logic_error("two objects have the title " + std::string(object.title()));
  for (const ObjectKeys* group : object.groups()) add_objects(*group, objects);
  for (const KeyInfo* key : object.own()) add_objects(key->form, objects);
}

std::string link_to(const ObjectKeys& object, const KeyLinks& links) {
  std::string text(object.title());
  std::ranges::replace(text, '_', ' ');
  return fmt::format("[{}]({})", text, links.at(std::string(object.title())));
}

std::string joined(std::vector<std::string> parts, std::string_view last) {
  if (parts.size() < 2) return join(parts, "");
  const std::string end = parts.back();
  parts.pop_back();
  return fmt::format("{} {} {}", join(parts, ", "), last, end);
}

std::string in_code(const Words& words, std::string_view last) {
  std::vector<std::string> parts;
  parts.reserve(words.size());
  for (const std::string_view word : words) parts.push_back(fmt::format("`{}`", word));
  return joined(parts, last);
}

/// The limit that every number has is left unsaid.
std::string range_text(Bounds bounds) {
  const auto text = [](double number) { return rounded(number, 6); };
  const bool has_high = bounds.high != Bounds::largest && bounds.high != infinity;
  if (bounds.low <= -Bounds::largest) return "";
  if (bounds.low == bounds.high) return ", only " + text(bounds.low);
  if (bounds.above_low)
    return ", above " + text(bounds.low) + (has_high ? " and at most " + text(bounds.high) : "");
  return has_high ? fmt::format(", {} to {}", text(bounds.low), text(bounds.high))
                  : ", at least " + text(bounds.low);
}

std::string form_text(const ValueForm& form, const KeyLinks& links) {
  using Kind = ValueForm::Kind;
  std::vector<std::string> parts;
  parts.reserve(form.parts.size());
  for (const ValueForm& part : form.parts) parts.push_back(form_text(part, links));
  switch (form.kind) {
    case Kind::null:
      return "`null`";
    case Kind::boolean:
      return "`true` or `false`";
    case Kind::number:
      return std::string(form.unit.empty() ? "number" : form.unit) + range_text(form.bounds);
    case Kind::integer:
      return "whole number" + range_text(form.bounds);
    case Kind::text:
      return std::string(form.label);
    case Kind::words:
      return in_code(form.words, "or");
    case Kind::tuple:
      return fmt::format("`{}`{}{}{}", form.label, form.unit.empty() ? "" : " in ", form.unit,
                         range_text(form.bounds));
    case Kind::list:
      return fmt::format(
          "list of {}{}{}", form.least > 1 ? fmt::format("{} or more: ", form.least) : "",
          form.most == ValueForm().most ? "" : fmt::format("up to {}: ", form.most), parts.front());
    case Kind::map:
      return "map of " + parts.front();
    case Kind::object:
      return link_to(*form.object, links);
    case Kind::either:
      return parts.size() == 2 && parts[1] == "list of " + parts[0] ? parts[0] + "; or a list"
                                                                    : join(parts, "; or ");
    case Kind::any:
      break;
  }
  return "any value";
}

std::string default_text(const KeyInfo& key) {
  if (key.presence.is_required) return "**required**";
  return key.default_json.empty() ? std::string(key.presence.otherwise)
                                  : "`" + key.default_json + "`";
}

}  // namespace

Objects declared_objects() {
  Objects objects;
  for (const ScenarioKind& kind : batch::scenario_kinds()) add_objects(kind.keys(), objects);
  add_objects(montage_file_keys(), objects);
  return objects;
}

std::string key_table(std::span<const ObjectKeys* const> objects, const KeyLinks& links) {
  std::string rows;
  std::vector<std::string> others;
  std::string choices;
  for (const ObjectKeys* object : objects) {
    for (const KeyInfo* key : object->own()) {
      rows += fmt::format(
          "| `{}` | {} | {} | {}{} |\n", key->name, form_text(key->form, links), default_text(*key),
          key->only_for.empty() ? "" : fmt::format("For {}. ", in_code(key->only_for, "and")),
          key->help);
    }
    for (const ObjectKeys* group : object->groups()) {
      if (std::ranges::count(objects, group) == 0) others.push_back(link_to(*group, links));
    }
    if (!object->exactly_one.empty())
      choices +=
          fmt::format("Give exactly one of {}.\n", in_code(key_names(object->exactly_one), "and"));
  }
  if (!others.empty())
    choices += fmt::format("It {}takes the keys listed under {}.\n", rows.empty() ? "" : "also ",
                           joined(others, "and"));
  if (rows.empty()) return choices;
  return "| Key | Value | Default | Meaning |\n|---|---|---|---|\n" + rows +
         (choices.empty() ? "" : "\n" + choices);
}

}  // namespace hitcheck::test
