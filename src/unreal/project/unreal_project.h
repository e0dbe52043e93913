// An Unreal project on disk. Each part is read when it is first needed, and any thread may ask for
// it.
#pragma once

#include "core/lazy.h"
#include "unreal/project/asset_index.h"
#include "unreal/project/redirects.h"
#include "unreal/project/source_code.h"

namespace hitcheck {

/// Where a reference leads, after every redirect.
struct Destination {
  std::string path;                ///< `None` if a redirect says that it was removed.
  const fs::path* file = nullptr;  ///< Null if the project has no such asset.
};

class UnrealProject {
 public:
  UnrealProject(const Loader& loader, ProjectLayout layout)
      : loader_(loader), layout_(std::move(layout)) {}

  /// The project that a file belongs to. Outside any it is an empty one.
  static std::shared_ptr<const UnrealProject> around(const Loader& loader, const fs::path& file);

  [[nodiscard]] const ProjectLayout& layout() const { return layout_; }
  [[nodiscard]] const Schema& schema() const;
  [[nodiscard]] const std::set<std::string>& string_literals() const;
  [[nodiscard]] const CodeClasses& code_classes() const;
  [[nodiscard]] const AssetIndex& assets() const;
  [[nodiscard]] const std::vector<IniEntry>& ini() const;
  [[nodiscard]] const Redirects& redirects() const;

  /// Follows the redirects of the ini files, and the redirectors that moved assets leave behind.
  [[nodiscard]] Destination follow(std::string_view path) const;

 private:
  const Loader& loader_;
  ProjectLayout layout_;
  Lazy<Schema> schema_;
  Lazy<std::set<std::string>> literals_;
  Lazy<CodeClasses> code_classes_;
  Lazy<AssetIndex> assets_;
  Lazy<std::vector<IniEntry>> ini_;
  Lazy<Redirects> redirects_;
};

}  // namespace hitcheck
