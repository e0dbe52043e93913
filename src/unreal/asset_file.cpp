#include "unreal/asset_file.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "unreal/names.h"
#include "unreal/package/object_redirector.h"

namespace hitcheck {
namespace {

/// For an asset that has no project round it: in a Content folder above it, or beside it.
std::optional<fs::path> file_near(const fs::path& home, std::string_view object_path) {
  const std::string_view path = package_of(object_path);
  const std::size_t mount_end = path.find('/', 1);
  // A path from a file must not lead out of the project.
  if (!path.starts_with('/') || mount_end == std::string::npos ||
      path.find_first_of("\\:") != std::string::npos || path.find("//") != std::string::npos)
    return std::nullopt;
  const fs::path mount = path_from_utf8(path.substr(1, mount_end - 1));
  const fs::path inner = path_from_utf8(std::string(path.substr(mount_end + 1)) + ".uasset");
  std::vector<fs::path> candidates;
  for (fs::path at = home.parent_path(); at != at.parent_path(); at = at.parent_path()) {
    if (mount != "Game") candidates.push_back(at / "Plugins" / mount / "Content" / inner);
    if (at.filename() == "Content") candidates.push_back(at / inner);
  }
  candidates.push_back(home.parent_path() / inner.filename());
  const auto found = std::ranges::find_if(candidates, is_file);
  return found == candidates.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

AssetFile::AssetFile(const Loader& files, const FileRef& source, std::string content,
                     fs::path place)
    : loader(files),
      file(source),
      home(std::move(place)),
      bytes(std::move(content)),
      package(Package::parse(bytes, source)),
      project(UnrealProject::around(files, home)) {}

std::optional<DataExport> AssetFile::data_export() const {
  std::optional<DataExport> data;
  blame_asset(file, [&] { data = find_data_export(package, to_utf8(home.stem()), *project); });
  return data;
}

PropertyReader AssetFile::property_reader(ExpansionBudget& budget) const {
  return {package, budget, [this](const std::string& owner, const std::string& name) {
            const StructType* type = project->schema().find_reflected(owner);
            const Property* property = type == nullptr ? nullptr : type->find(name);
            std::vector<std::string> names;
            for (const Type& element :
                 property == nullptr ? std::vector<Type>() : property->type.arguments)
              names.push_back(element.name.starts_with('F') ? element.name.substr(1) : "");
            return names;
          }};
}

std::optional<FileRef> AssetFile::file_of(std::string_view object_path) const {
  return asset_named(loader, {home, file.root}, object_path);
}

std::optional<FileRef> AssetFile::file_of(std::string_view object_path,
                                          std::string_view class_name) const {
  const auto found = file_of(object_path);
  return found && class_of_asset(loader, *found) == class_name ? found : std::nullopt;
}

std::optional<FileRef> asset_named(const Loader& loader, const FileRef& home,
                                   std::string_view object_path) {
  if (const fs::path* found = UnrealProject::around(loader, home.path)->follow(object_path).file)
    return FileRef{*found, home.root};
  std::optional<fs::path> found = file_near(home.path, object_path);
  for (int hop = 0; found && hop < most_redirectors; ++hop) {
    const auto next = redirector_target(loader, {*found, home.root});
    if (!next) return FileRef{*found, home.root};
    found = file_near(home.path, *next);
  }
  return std::nullopt;
}

const PackageObject* main_export(const Package& package, const FileRef& file) {
  if (const PackageObject* named = package.top_export(file.stem())) return named;
  const auto first = std::ranges::find_if(package.exports(), [](const PackageObject& object) {
    return object.outer == 0 && object.class_name != "MetaData";
  });
  return first == package.exports().end() ? nullptr : &*first;
}

std::string class_of_asset(const Loader& loader, const FileRef& file) {
  const Package package = Package::header_of(loader, file);
  const PackageObject* object = main_export(package, file);
  return object == nullptr ? "" : object->class_name;
}

}  // namespace hitcheck
