#include "unreal/project/used_assets.h"

#include <algorithm>
#include <deque>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "core/text.h"
#include "unreal/names.h"
#include "unreal/package/package.h"

namespace hitcheck {
namespace {

class AssetWalk {
 public:
  AssetWalk(const Loader& loader, const UnrealProject& project)
      : loader_(loader), project_(project) {}

  void add(std::string_view path) {
    if (!path.starts_with('/')) return;
    const std::string package = lower(package_of(project_.redirects().path(path)));
    const fs::path* file = project_.assets().file_of(package);
    if (file != nullptr && used_.insert(package).second) left_.push_back(file);
  }

  /// Each path in text such as `Class'/Game/A.A'` or `Map=/Game/Maps`, as an asset and as a folder.
  void add_mentioned(std::string_view text) {
    for (std::size_t start = text.find('/'); start != std::string_view::npos;
         start = text.find('/', start)) {
      const std::size_t end = std::min(text.find_first_of("\"'.,)% \t\r\n", start), text.size());
      const std::string path = lower(text.substr(start, end - start));
      add(path);
      // The code may complete a name, or take all that a folder has. The whole of /Game says
      // nothing.
      if (std::ranges::count(path, '/') > 1 && !path.ends_with("game/") &&
          project_.assets().file_of(path) == nullptr)
        starts_.insert(path);
      start = end;
    }
  }

  std::optional<std::unordered_set<std::string>> finish() {
    for (const auto& [package, file] : project_.assets().files()) {
      const bool is_level =
          file.extension() == ".umap" || package.find("/__external") != std::string::npos;
      if (is_level || is_mentioned(package)) add(package);
    }
    while (!left_.empty()) {
      const FileRef file{*left_.front(), project_.layout().folder};
      left_.pop_front();
      const auto fault = fault_of({}, [&] {
        const Package package = Package::header_of(loader_, file);
        for (const std::string& name : package.names()) add(name);
        // A name that ends in a number is stored without it.
        for (const PackageObject& object : package.imports()) add(object.name);
      });
      if (fault && file.extension() == ".umap") return std::nullopt;
    }
    return std::move(used_);
  }

 private:
  [[nodiscard]] bool is_mentioned(std::string_view package) const {
    for (std::size_t size = 1; size < package.size(); ++size) {
      if (starts_.contains(package.substr(0, size))) return true;
    }
    return false;
  }

  const Loader& loader_;
  const UnrealProject& project_;
  std::set<std::string, std::less<>> starts_;
  std::unordered_set<std::string> used_;
  std::deque<const fs::path*> left_;
};

}  // namespace

std::optional<std::unordered_set<std::string>> find_used_assets(const Loader& loader,
                                                                const UnrealProject& project,
                                                                std::span<const std::string> more) {
  AssetWalk walk(loader, project);
  for (const std::string& package : more) walk.add(package);
  for (const std::string& literal : project.string_literals()) walk.add_mentioned(literal);
  for (const std::string& text : ini_texts(loader, project.layout().config))
    walk.add_mentioned(text);
  return walk.finish();
}

}  // namespace hitcheck
