// The objects of a map and of the assets that it uses, with what each inherits. An export stores
// only what differs from its archetypes, which are in its class's Blueprints.
#pragma once

#include <map>

#include "unreal/export_reader.h"

namespace hitcheck {

struct OpenPackage {
  OpenPackage(const Loader& loader, const FileRef& file);

  AssetFile asset;
  ExportReader reader{asset};
  std::map<int, std::vector<int>> children;  ///< By the index of their outer.
  std::map<std::pair<int, std::string>, int> by_name;
  std::map<int, Export> read;
};

/// An export, or nothing.
struct ObjectRef {
  OpenPackage* package = nullptr;
  int index = 0;

  explicit operator bool() const { return package != nullptr; }
  auto operator<=>(const ObjectRef&) const = default;
  [[nodiscard]] const PackageObject& header() const {
    return package->asset.package.exports().at(static_cast<std::size_t>(index) - 1);
  }
  [[nodiscard]] const Package& versions() const { return package->asset.package; }
  /// Throws InputError.
  [[nodiscard]] const Export& stored() const;
  [[nodiscard]] std::vector<ObjectRef> children() const;
};

/// An object's or a struct's members, over those that it inherits. Its calls throw BadBytes.
struct Inherited {
  struct Layer {
    const StructValue* values;
    ObjectRef object;  ///< Nothing for what C++ sets.
  };
  std::vector<Layer> layers;  ///< The nearest first.

  /// The nearest that has this member; an empty one if none has.
  [[nodiscard]] Layer with(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const {
    return with(name).values->find(name) != nullptr;
  }
  [[nodiscard]] Inherited member(std::string_view name) const;
  [[nodiscard]] double number(std::string_view name, double usual) const {
    return member_number(*with(name).values, name, usual);
  }
  [[nodiscard]] bool flag(std::string_view name, bool usual = false) const {
    return member_flag(*with(name).values, name, usual);
  }
  [[nodiscard]] Vec3 vector(std::string_view name, Vec3 usual = {}) const {
    return member_vector(*with(name).values, name, usual);
  }
  [[nodiscard]] std::string text(std::string_view name) const {
    return member_name(*with(name).values, name);
  }
};

/// What the object itself stores, with nothing inherited. Throws InputError.
Inherited own_values(ObjectRef object);

/// A component that a Blueprint adds.
struct ScriptNode {
  std::string name;
  std::string parent;  ///< Empty for one that hangs on the root, or is it.
  ObjectRef stored;
};

struct ObjectClass {
  std::string name;
  std::vector<ObjectRef> blueprints;  ///< Their classes, the child first.
  std::vector<std::string> native;    ///< The child first.
  bool is_engines = true;             ///< The first of those is in the module `Engine`.
  std::string unread;                 ///< The path of an ancestor that is not at hand.
  std::string why_unread;
  std::vector<ScriptNode> nodes;
  std::vector<const CodeClass*> code;  ///< Of its ancestors in the project's own C++.

  [[nodiscard]] bool is(std::string_view native_class) const {
    return std::ranges::count(native, native_class) > 0;
  }
  [[nodiscard]] std::string_view base() const {
    return native.empty() ? std::string_view() : native.back();
  }
};

/// Its calls throw BadBytes and InputError.
class ObjectGraph {
 public:
  ObjectGraph(const Loader& loader, FileRef map)
      : loader_(loader), map_(std::move(map)), project_(UnrealProject::around(loader, map_.path)) {}

  [[nodiscard]] const Loader& loader() const { return loader_; }
  [[nodiscard]] const UnrealProject& project() const { return *project_; }

  OpenPackage& open(const FileRef& file);
  /// Null if the project has no such asset.
  OpenPackage* package_at(std::string_view path);
  /// Makes an external actor one that references into its level can find.
  void adopt(ObjectRef level, ObjectRef actor) { adopted_[{level, actor.header().name}] = actor; }

  [[nodiscard]] ObjectRef child(ObjectRef outer, const std::string& name) const;
  /// Nothing for `None`, for C++, and for what is missing.
  ObjectRef resolve(OpenPackage& from, int index);
  ObjectRef target(const Inherited& values, std::string_view name);
  /// Those of an array, or the one of a single reference.
  std::vector<ObjectRef> targets(const Inherited& values, std::string_view name);

  const ObjectClass& class_at(OpenPackage& from, int index);
  const ObjectClass& class_of(ObjectRef object) {
    return class_at(*object.package, object.header().class_index);
  }
  [[nodiscard]] Inherited defaults_of(const ObjectClass& type) const;
  /// What the component of this name has in every actor of the class.
  [[nodiscard]] Inherited component_defaults(const ObjectClass& type,
                                             const std::string& name) const;
  Inherited values_of(ObjectRef object, int depth = 0);

 private:
  void add_nodes(ObjectRef node, const std::string& parent, ObjectClass& type, int depth);
  void add_ancestors(OpenPackage* from, int index, ObjectClass& type);

  const Loader& loader_;
  FileRef map_;
  std::shared_ptr<const UnrealProject> project_;
  std::map<fs::path, OpenPackage> packages_;
  std::map<std::string, std::optional<FileRef>, std::less<>> files_;
  std::map<std::pair<ObjectRef, std::string>, ObjectRef> adopted_;
  std::map<std::string, ObjectClass> classes_;
};

/// Completes "it ..." if `read` meets a fault in a file; else empty. A limit is not such a fault.
std::string why_unreadable(const std::function<void()>& read);

/// Completes "it ..." for an asset or a class that is not in the project.
std::string why_missing(std::string_view path);

}  // namespace hitcheck
