#include "unreal/project/source_code.h"

#include <algorithm>

#include "core/text.h"
#include "unreal/headers/cpp_header.h"
#include "unreal/headers/cpp_tokens.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

std::vector<FileRef> code_files(const fs::path& path) {
  const FileRef start{path, path.parent_path()};
  if (!is_folder(path)) return {start};
  // A plugin's assets may be many, and hold no code.
  return project_files(start, [](const fs::path& folder) {
    return folder.filename() != "Content" || !holds_file_ending(folder.parent_path(), ".uplugin");
  });
}

bool is_header(const FileRef& file) {
  return file.extension() == ".h" || file.extension() == ".hpp";
}

/// A module is the folder of a Build.cs, and by convention any folder right below Source. It counts
/// only if it has a header, since one that comes as a binary may declare anything.
void add_modules(const fs::path& top, std::span<const FileRef> files,
                 std::set<std::string>& modules) {
  constexpr std::string_view rules_ending = ".build.cs";
  std::map<fs::path, std::string> named;
  std::set<fs::path> with_headers;
  for (const FileRef& file : files) {
    const std::string name = lower(to_utf8(file.path.filename()));
    if (name.ends_with(rules_ending))
      named[file.path.parent_path()] = name.substr(0, name.size() - rules_ending.size());
    for (fs::path at = file.path.parent_path();
         is_header(file) && at != top.parent_path() && with_headers.insert(at).second;)
      at = at.parent_path();
  }
  for (const fs::path& folder : with_headers) {
    if (named.contains(folder)) {
      modules.insert(named[folder]);
    } else if (named.empty() && folder.parent_path().filename() == "Source") {
      modules.insert(lower(to_utf8(folder.filename())));
    }
  }
}

}  // namespace

Schema read_schema(const Loader& loader, std::span<const fs::path> paths) {
  Declarations declared;
  for (const fs::path& path : paths) {
    const std::vector<FileRef> files = code_files(path);
    add_modules(path, files, declared.modules);
    for (const FileRef& file : files) {
      if (is_header(file)) read_header(decode_text(loader.bytes(file)).text, declared);
    }
  }
  return Schema(std::move(declared));
}

std::set<std::string> read_string_literals(const Loader& loader, std::span<const fs::path> paths) {
  constexpr std::size_t reach = 7;  // As far as in RequestGameplayTag(FName(TEXT("A.B"))).
  std::set<std::string> literals;
  for (const fs::path& path : paths) {
    for (const FileRef& file : code_files(path)) {
      if (!is_header(file) && file.extension() != ".cpp" && file.extension() != ".inl") continue;
      const std::string text = decode_text(loader.bytes(file)).text;
      std::size_t since_request = reach;
      for (const Token& token : tokenize_cpp(text)) {
        since_request =
            token == "RequestGameplayTag" ? 0 : since_request + (token == ")" ? reach : 1);
        if (token.text.size() > 2 && token.text.starts_with('"') && since_request >= reach)
          literals.insert(lower(token.text.substr(1, token.text.size() - 2)));
      }
    }
  }
  return literals;
}

CodeClasses read_code_classes(const Loader& loader, std::span<const fs::path> paths) {
  CodeClasses classes;
  for (const fs::path& path : paths) {
    for (const FileRef& file : code_files(path)) {
      if (file.extension() == ".cpp")
        read_cpp_defaults(decode_text(loader.bytes(file)).text, classes);
    }
  }
  return classes;
}

}  // namespace hitcheck
