// One file of a lint run, with what its project and the configuration tell about it.
#pragma once

#include "lint/config/config.h"
#include "tables/load_table.h"
#include "tables/struct_match.h"
#include "unreal/project/unreal_project.h"

namespace hitcheck::linting {

/// What a column was taken for.
struct TakenColumn {
  std::string path;
  ColumnRole role = ColumnRole::none;
};

struct LintedTable {
  /// A table that is only `needed` is read for the sake of others.
  enum class Origin { needed, found, named };

  FileRef file;
  Origin origin = Origin::found;
  std::shared_ptr<const UnrealProject> project;  ///< Never null.

  bool is_configured = false;  ///< A rule or an entry of the configuration names it.
  std::optional<Setting> given_struct;
  std::optional<Setting> given_key;
  std::optional<Role> role;

  TablePtr table;  ///< Null if the file is damaged or no table.
  bool damaged = false;
  std::string passed_over;  ///< Why it is no table.
  StructMatch row_struct;
  Role layout = Role::none;  ///< Which of the game profile's tables it was taken for.
  std::vector<TakenColumn> roles;
  std::set<std::string>
      ruled_fields;  ///< The `field_key` of each path that is left to a team's rule.
  std::vector<Finding> findings;

  LintedTable* source = nullptr;  ///< Of an asset: the text that it was imported from.
  LintedTable* asset = nullptr;   ///< Of text: the asset that it is chiefly the source of.
  bool is_unused =
      false;  ///< Text that no asset was imported from, in a project that plays from assets.
  bool repeats =
      false;  ///< Its rows are checked elsewhere: in a composite's parents, or in its namesake.

  [[nodiscard]] bool is_asset() const { return file.extension() == ".uasset"; }
  [[nodiscard]] const LintedTable* twin() const { return source != nullptr ? source : asset; }
  /// An asset and its text are reported together, whichever of them was asked for.
  [[nodiscard]] bool reported() const {
    return origin != Origin::needed || (twin() != nullptr && twin()->origin != Origin::needed);
  }
  /// Whether it stands for itself in checks of its rows. Of a pair, the asset does.
  [[nodiscard]] bool counts() const { return table && asset == nullptr && !repeats; }
  [[nodiscard]] std::string struct_name() const {
    return row_struct.type == nullptr || table->is_object() ? table->declared_struct()
                                                            : row_struct.type->name;
  }
};

/// The tables of one Unreal project, or all those outside any. Nothing is compared across projects.
using ProjectTables = std::vector<LintedTable*>;

}  // namespace hitcheck::linting
