#include "unreal/project/unreal_project.h"

#include "unreal/names.h"
#include "unreal/package/object_redirector.h"

namespace hitcheck {

std::shared_ptr<const UnrealProject> UnrealProject::around(const Loader& loader,
                                                           const fs::path& file) {
  using Shared = std::shared_ptr<const UnrealProject>;
  const auto folder = project_above(loader, file.parent_path());
  return *loader.once<Shared>({folder.value_or(""), {}}, "project", [&] {
    return std::make_shared<const UnrealProject>(loader,
                                                 folder ? layout_of(*folder) : ProjectLayout());
  });
}

const Schema& UnrealProject::schema() const {
  return schema_.get([&] { return read_schema(loader_, layout_.code); });
}

const std::set<std::string>& UnrealProject::string_literals() const {
  return literals_.get([&] { return read_string_literals(loader_, layout_.code); });
}

const CodeClasses& UnrealProject::code_classes() const {
  return code_classes_.get([&] { return read_code_classes(loader_, layout_.code); });
}

const AssetIndex& UnrealProject::assets() const {
  return assets_.get([&] { return AssetIndex(layout_.mounts); });
}

const std::vector<IniEntry>& UnrealProject::ini() const {
  return ini_.get([&] { return read_ini_files(loader_, layout_.config); });
}

const Redirects& UnrealProject::redirects() const {
  return redirects_.get([&] { return Redirects(ini()); });
}

Destination UnrealProject::follow(std::string_view path) const {
  Destination end{std::string(path)};
  for (int hop = 0; hop < most_redirectors; ++hop) {
    end.path = redirects().path(end.path);
    end.file = assets().file_of(package_of(end.path));
    const auto next = end.file == nullptr ? std::nullopt
                                          : redirector_target(loader_, {*end.file, layout_.folder});
    if (!next) break;
    end.path = *next + (end.path.ends_with("_C") ? "_C" : "");
  }
  return end;
}

}  // namespace hitcheck
