#include "lint/references/row_handles.h"

#include <algorithm>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule unchecked_reference{"unchecked-reference", Severity::note};

}  // namespace

const HandleCheck::Target& HandleCheck::target_of(const Field& table) {
  const std::string_view path = object_path(table.value().text());
  if (const auto known = targets_.find(path); known != targets_.end()) return known->second;
  Target& target = targets_[std::string(path)];
  const UnrealProject& project = *entry_.project;
  const Destination end = project.follow(path);
  // A missing asset has a finding of its own.
  if (end.file == nullptr && project.assets().covers(end.path)) return target;
  const LintedTable* found = end.file != nullptr
                                 ? set_.at(*end.file)
                                 : set_.only_table_named(object_name(end.path), entry_);
  if (found != nullptr && found->table && !found->table->is_object()) {
    target.entry = found;
    std::ranges::transform(found->table->rows(), std::back_inserter(target.rows), &Row::name);
  } else {
    Finding& finding = findings_.emplace_back(make_finding(
        unchecked_reference, table.place(),
        fmt::format("the table {} cannot be read here, so the handles to its rows are not checked",
                    package_of(path)),
        "Lint a checkout that has it."));
    finding.group = finding.message;
  }
  return target;
}

void HandleCheck::check(const Field& handle, const Field& row) {
  const Field table = handle["DataTable"] ? handle["DataTable"] : handle["CurveTable"];
  const std::string_view name = trim(row.value().text());
  // An object leaves out what C++ has set.
  if ((!table &&
       (handle.stored() || handle.value().size() > 1 || handle.value() == handle.row().fields)) ||
      is_none(name) || is_unknown(table.value()) || is_unknown(row.value()) ||
      table.value().is_container())
    return;
  if (is_none(object_path(table.value().text()))) {
    // A curve's handle is switched off by clearing its table.
    if (!handle["CurveTable"])
      findings_.push_back(
          make_finding(as_warning(rules::dangling_reference), handle.place(),
                       fmt::format("{} names the row {}, but no table", handle.path(), quote(name)),
                       "Choose the table, unless the game reads only the row's name."));
    return;
  }
  const Target& target = target_of(table);
  if (target.entry == nullptr || target.entry->table->find_row(name) != nullptr) return;
  findings_.push_back(
      make_finding(rules::dangling_reference, row.place(),
                   fmt::format("there is no row {} in {}", quote(name), target.entry->file.shown()),
                   hinter_(name, target.rows)));
}

}  // namespace hitcheck::linting
