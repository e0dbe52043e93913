#include "load/formula/table_edits.h"

#include <cmath>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

std::string edit_key(const NamePath& path) {
  std::string key;
  for (const std::string& step : split_path(join(path, "."))) key += field_key(step) + "/";
  return key;
}

/// `Vigor/Value` for `Modifiers/3/ModifierMagnitude/ScalableFloatMagnitude/Value`, if no
/// other modifier of the gameplay effect changes Vigor.
void name_by_attribute(NamePath& path, const Field& effect) {
  std::vector<std::string> names;
  for (const Value modifier : effect["Modifiers"].value())
    names.push_back(modified_attribute(effect.to(modifier)));
  const auto index = static_cast<std::size_t>(parse_integer(path[3]).value_or(-1));
  if (index >= names.size() || names[index].empty() || std::ranges::count(names, names[index]) > 1)
    return;
  path.erase(path.begin() + 2, path.begin() + 5);
  path[2] = names[index];
}

}  // namespace

NamePath edit_path(const Field& field) {
  NamePath path{"edits", field.table().source().file().stem()};
  if (!field.table().is_object()) path.push_back(field.row().name);
  for (std::string& step : split_path(field.path())) {
    if (!step.empty()) path.push_back(std::move(step));
  }
  if (path.size() > 5 && path[2] == "Modifiers" && path[4] == "ModifierMagnitude")
    name_by_attribute(path, {field.table(), field.row()});
  return path;
}

TableEdits::TableEdits(const std::optional<Setting>& edits) {
  NamePath path{"edits"};
  if (edits) add_edits(*edits, path);
}

void TableEdits::add_edits(const Setting& edit, NamePath& path) {
  for (const Setting& member : edit.members()) {
    path.push_back(member.key());
    if (member.kind() == ValueKind::object) {
      add_edits(member, path);
    } else {
      edits_.insert_or_assign(edit_key(path), member);
    }
    path.pop_back();
  }
}

Knob& TableEdits::knob(const NamePath& path, double written) {
  const auto [entry, is_new] = indices_.try_emplace(edit_key(path), knobs_.size());
  if (is_new) {
    const auto edit = edits_.find(entry->first);
    knobs_.push_back({path, edit == edits_.end() ? written : edit->second.number(), false,
                      std::make_shared<std::atomic<bool>>()});
  }
  return knobs_[entry->second];
}

Datum TableEdits::number(const NamePath& path, double written) {
  const Knob& known = knob(path, written);
  return {.kind = Datum::Kind::number, .number = known.value, .was_read = known.was_read};
}

double TableEdits::column(const Field& field, double written, bool is_whole) {
  const NamePath path = edit_path(field);
  Knob& known = knob(path, written);
  *known.was_read = true;
  known.is_whole = is_whole;
  return is_whole && known.value != written ? edits_.at(edit_key(path)).integer() : known.value;
}

void TableEdits::check_all_used() const {
  for (const auto& [key, edit] : edits_) {
    if (indices_.contains(key)) continue;
    std::vector<std::string> known;
    for (const Knob& other : knobs_) {
      if (other.path.front() == "edits") known.push_back(join(other.path, "/"));
    }
    edit.fail("the scenario reads no such number from its tables",
              suggest(key.substr(0, key.size() - 1), known, 8));
  }
}

}  // namespace hitcheck
