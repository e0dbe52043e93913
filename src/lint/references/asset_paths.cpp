#include "lint/references/asset_paths.h"

#include <fmt/core.h>

#include "core/text.h"
#include "lint/shared_rules.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule missing_asset{"missing-asset", Severity::error};
constexpr Rule missing_folder{"missing-content-folder", Severity::warning};

struct PathCheck {
  const AssetIndex& assets;
  std::vector<Finding>& findings;
  std::set<std::string> absent_folders;
  Hinter hinter;
  int searches = 0;

  void check(Field field) {
    constexpr std::string_view game = "/Game/";
    const std::string_view path = object_path(field.value().text());
    // Text with a blank or a placeholder is no path, or one that the game completes.
    if (!equal_ignoring_case(path.substr(0, game.size()), game) ||
        path.find_first_of(" {%*,|;") != std::string_view::npos || path.ends_with('_'))
      return;
    std::string_view package = path.substr(0, path.find('.'));
    if (package.ends_with('/')) package.remove_suffix(1);
    if (assets.has(package) || assets.has(path)) return;

    // Bought packs are often kept out of a repository, whole.
    const std::string_view folder = package.substr(0, package.find('/', game.size()));
    if (folder != package && !assets.has(folder)) {
      if (!absent_folders.insert(lower(folder)).second) return;
      findings.push_back(make_finding(
          missing_folder, field.place(),
          fmt::format("there is no folder {}, so nothing in it can be found", folder),
          "Correct the path. If the folder is kept out of the repository, suppress this."));
      return;
    }
    findings.push_back(
        make_finding(missing_asset, field.place(), fmt::format("there is no asset {}", package),
                     hinter(package, ++searches < 200 ? assets.relatives_of(package)
                                                      : std::vector<std::string>())));
  }

  void check_below(Field owner) {
    for (const Value member : owner.value()) {
      if (member.is_container()) {
        check_below(owner.to(member));
      } else if (member.text().find('/') != std::string_view::npos) {
        check(owner.to(member));
      }
    }
  }
};

}  // namespace

void check_asset_paths(const Table& table, const AssetIndex& assets,
                       std::vector<Finding>& findings) {
  PathCheck check{assets, findings};
  for (const Row& row : table.rows()) check.check_below({table, row});
}

}  // namespace hitcheck::linting
