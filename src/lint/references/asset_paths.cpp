#include "lint/references/asset_paths.h"

#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "core/text.h"
#include "unreal/names.h"
#include "unreal/package/package.h"

namespace hitcheck::linting {
namespace {

constexpr Rule missing_asset{"missing-asset", Severity::error};
constexpr Rule missing_folder{"missing-content-folder", Severity::warning};
constexpr Rule missing_class{"missing-class", Severity::error};
constexpr Rule missing_row_struct{"missing-row-struct", Severity::error};
constexpr Rule malformed_path{"malformed-path", Severity::error};

/// One search for each character, which is quicker than `find_first_of` with its search for each of
/// the text's.
bool has_any(std::string_view text, std::string_view characters) {
  return std::ranges::any_of(characters,
                             [&](char c) { return text.find(c) != std::string_view::npos; });
}

/// Why the engine finds nothing under this path, whatever the project holds; empty if it may.
std::string_view path_flaw(std::string_view path, bool names_class) {
  const std::string_view package = package_of(path);
  if (has_any(path, "'\"")) return "its quotes do not pair up";
  if (has_any(path, "\\")) return "it has backslashes";
  if (!path.starts_with('/') || equal_ignoring_case(path.substr(0, 9), "/Content/"))
    return "it does not start at a root such as /Game/";
  if (has_any(package, " ") || package.find("//") != std::string_view::npos)
    return "it has a blank or an empty folder name";
  if (path.ends_with(".uasset") || path.ends_with(".umap"))
    return "it names a file, and not the asset in it";
  return names_class && !path.starts_with("/Script/") && !path.ends_with("_C")
             ? "a Blueprint's class ends in _C"
             : "";
}

}  // namespace

std::optional<Finding> malformed_reference(const Field& field, bool names_class) {
  const std::string_view path = object_path(field.value().text());
  // The editor finds a C++ class by its name alone.
  const bool may_be_class = names_class && !has_any(path, "/\\") && !field.stored();
  const std::string_view flaw = is_none(path) || may_be_class ? "" : path_flaw(path, names_class);
  if (flaw.empty()) return std::nullopt;
  return make_finding(malformed_path, field.place(),
                      fmt::format("{} is {}, which leads nowhere, as {}", field.path(),
                                  quote(trim(field.value().text())), flaw),
                      names_class
                          ? "Write it as /Game/Folder/BP_Name.BP_Name_C."
                          : "Copy the reference from the editor. It reads /Game/Folder/Name.Name.");
}

void PathCheck::check(const Field& field) {
  const std::string_view text = field.value().text();
  const std::string_view path = object_path(text);
  const bool is_reference = field.stored() == Stored::reference;
  // Other text with a blank or a placeholder is no path, or one that the game completes.
  const auto is_other_text = [&] {
    return !is_reference && (has_any(path, " {%*,|;") || path.ends_with('_'));
  };
  // An attribute of an old package goes by its name alone. A row struct tells which text is a
  // reference.
  if (is_reference ? field.value().key() != "Attribute"
                   : !field.stored() && entry_.row_struct.type == nullptr &&
                         text.find("'/") != std::string_view::npos && !is_other_text()) {
    if (auto fault = malformed_reference(field, false))
      return findings_.push_back(std::move(*fault));
  }
  if ((!path.starts_with("/Script/") && !assets_.covers(path)) || is_other_text()) return;
  const std::optional<Fault>& fault = fault_in(path);
  if (!fault || (fault->rule.id == missing_folder.id &&
                 !absent_folders_.insert(lower(fault->message)).second))
    return;
  Finding& finding =
      findings_.emplace_back(make_finding(fault->rule, field.place(), fault->message, fault->hint));
  if (!field.stored()) return;
  finding.group = fault->message;
  finding.example =
      fmt::format("{} ({})", entry_.file.stem(),
                  entry_.table->is_object() ? finding.field : finding.row + ", " + finding.field);
}

void PathCheck::check_type() {
  const Table& table = *entry_.table;
  const auto report = [&](const Rule& rule, std::string message, std::string hint) {
    findings_.push_back(
        make_finding(rule, entry_.file.place(), std::move(message), std::move(hint)));
  };
  for (const std::string& parent : table.asset.parent_tables) {
    if (const auto& fault = fault_in(parent))
      report(fault->rule, fault->message + ", which is one of this table's parents", fault->hint);
  }
  if (table.kind == DataKind::curve_table) return;
  if (is_none(table.asset.type_path) && table.kind == DataKind::data_table &&
      !table.asset.is_composite)
    return report(missing_row_struct,
                  "the table has lost its row struct, so the game finds no rows in it",
                  "Restore an older version with its struct, or delete the table.");
  const auto& fault = fault_in(table.asset.type_path);
  if (!fault) return;
  if (!table.is_object())
    return report({missing_row_struct.id, fault->rule.severity},
                  fault->message + ", which is this table's row struct, so no row loads",
                  fault->hint);
  report(fault->rule,
         fmt::format("{}, which is this asset's {}, so the asset does not load", fault->message,
                     table.kind == DataKind::blueprint ? "parent class" : "class"),
         fault->hint);
}

const std::optional<PathCheck::Fault>& PathCheck::fault_in(std::string_view path) {
  if (const auto known = faults_.find(path); known != faults_.end()) return known->second;
  const std::string present = project_.redirects().path(path);
  return faults_[std::string(path)] =
             script_type_of(present) ? script_fault(present) : content_fault(path);
}

std::optional<PathCheck::Fault> PathCheck::script_fault(const std::string& path) const {
  const Schema& schema = project_.schema();
  const auto [module, type, member] = script_type_of(path).value_or(ScriptType());
  if (schema.lacks(path)) {
    const auto meant = likely_meant(type, schema.declared_names());
    return Fault{missing_class, fmt::format("no header of the module {} declares {}", module, type),
                 fmt::format("If it was renamed{}, add a line to [CoreRedirects] in "
                             "DefaultEngine.ini. Otherwise choose another.",
                             meant ? " to " + *meant : "")};
  }
  const StructType* owner = member.empty() ? nullptr : schema.find_reflected(std::string(type));
  if (owner == nullptr || !owner->complete ||
      owner->find(project_.redirects().property(type, member)) != nullptr ||
      owner->find(member) != nullptr)
    return std::nullopt;
  return Fault{missing_class, fmt::format("{} has no property {}", type, member),
               "If it was renamed, add a PropertyRedirects line to DefaultEngine.ini. Otherwise "
               "choose another."};
}

std::optional<PathCheck::Fault> PathCheck::content_fault(std::string_view written) {
  if (!assets_.covers(written) || assets_.has(written)) return std::nullopt;
  const Destination end = project_.follow(written);
  std::string_view package = package_of(end.path);
  if (package.ends_with('/')) package.remove_suffix(1);
  if (is_none(end.path) || !assets_.covers(package)) return std::nullopt;
  if (!assets_.has(package)) return missing(package);
  const std::string_view name = package.substr(package.rfind('/') + 1);
  const std::string_view object =
      object_name(std::string_view(end.path).substr(0, end.path.find(':')));
  if (end.file == nullptr || end.path.size() == package.size() ||
      lower(end.path.substr(package.size())).find(lower(name)) != std::string::npos)
    return std::nullopt;
  bool is_there = true;
  std::ignore = fault_of({}, [&] {
    const Package header = Package::header_of(Loader(), {*end.file, {}});
    is_there = header.top_export(object) != nullptr ||
               header.top_export(std::string(object) + "_C") != nullptr;
  });
  if (is_there) return std::nullopt;
  return Fault{missing_asset, fmt::format("there is no object {} in {}", object, package),
               fmt::format("Did you mean {}.{}?", package, name)};
}

std::optional<PathCheck::Fault> PathCheck::missing(std::string_view package) {
  const auto namesakes = assets_.namesakes_of(package);
  const std::string moved =
      namesakes.empty() ? "" : fmt::format("Did you mean {}?", quote(namesakes.front()));
  // Bought packs and large files are often kept out of a repository, by the folder.
  const std::string_view top = package.substr(0, package.find('/', package.find('/', 1) + 1));
  if (top != package && !assets_.has(top))
    return Fault{missing_folder,
                 fmt::format("there is no folder {}, so nothing in it can be found", top),
                 "Correct the path. If the folder is kept out of the repository, suppress this."};
  const std::string message = fmt::format("there is no asset {}", package);
  if (!moved.empty()) return Fault{missing_asset, message, moved};
  const std::string_view folder = package.substr(0, package.rfind('/'));
  if (!assets_.has(folder))
    return Fault{as_warning(missing_asset), message,
                 "Its folder is not there either. Correct the path, unless that is kept out of the "
                 "repository."};
  return Fault{missing_asset, message, hinter_(package, assets_.neighbours_of(package))};
}

}  // namespace hitcheck::linting
