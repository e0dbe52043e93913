// A class and its ancestors: first the Blueprints, then the project's own C++ classes.
#pragma once

#include "unreal/asset_file.h"

namespace hitcheck {

struct ClassChain {
  std::vector<FileRef> blueprints;  ///< The child first.
  std::vector<std::string>
      native;          ///< Their names, the child first. The last is not in the headers.
  std::string unread;  ///< The path of an ancestor that is not at hand, if one is not.

  [[nodiscard]] bool derives_from(std::string_view native_class) const {
    return std::ranges::count(native, native_class) > 0;
  }
};

/// The path of a Blueprint's parent. Nothing for any other asset. Throws InputError.
std::optional<std::string> parent_class(const Loader& loader, const FileRef& blueprint);

/// For a class that the asset `user` names. Throws InputError.
ClassChain class_chain(const Loader& loader, const FileRef& user, std::string class_path);
ClassChain class_chain(const Loader& loader, const FileRef& blueprint);

/// The class defaults: those of the Blueprints over the literals of the C++. Throws InputError.
StructValue class_defaults(const Loader& loader, const FileRef& user, const ClassChain& chain);

/// In lower case: every name in the Blueprints, and every name and string in the C++ functions.
std::set<std::string> class_words(const Loader& loader, const FileRef& user,
                                  const ClassChain& chain);

/// What the headers give a C++ class or struct as literal defaults.
StructValue header_defaults(const UnrealProject& project, const std::string& type);

}  // namespace hitcheck
