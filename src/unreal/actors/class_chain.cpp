#include "unreal/actors/class_chain.h"

#include "core/text.h"
#include "unreal/apply_defaults.h"
#include "unreal/names.h"
#include "unreal/object_defaults.h"

namespace hitcheck {
namespace {

void add_ancestors(const Loader& loader, const FileRef& user, std::string path, ClassChain& chain) {
  constexpr std::size_t most_generations = 32;
  const auto project = UnrealProject::around(loader, user.path);
  for (path = project->redirects().path(path); !script_type_of(path);) {
    const auto file = asset_named(loader, user, path);
    const auto parent = file ? parent_class(loader, *file) : std::nullopt;
    if (!file || !parent || chain.blueprints.size() >= most_generations) {
      chain.unread = path;
      return;
    }
    chain.blueprints.push_back(*file);
    path = project->redirects().path(*parent);
  }
  chain.native = {std::string(object_name(path))};
  if (const StructType* type = project->schema().find_reflected(chain.native.front()))
    chain.native.insert(chain.native.end(), type->ancestors.begin(), type->ancestors.end());
}

}  // namespace

std::optional<std::string> parent_class(const Loader& loader, const FileRef& blueprint) {
  std::optional<std::string> parent;
  const Package package = Package::header_of(loader, blueprint);
  blame_asset(blueprint, [&] {
    if (const PackageObject* generated = package.export_of_class("BlueprintGeneratedClass"))
      parent = package.object_path(generated->parent_index);
  });
  return parent;
}

ClassChain class_chain(const Loader& loader, const FileRef& user, std::string class_path) {
  ClassChain chain;
  add_ancestors(loader, user, std::move(class_path), chain);
  return chain;
}

ClassChain class_chain(const Loader& loader, const FileRef& blueprint) {
  const auto parent = parent_class(loader, blueprint);
  if (!parent)
    throw InputError(rules::bad_asset, blueprint.place(), "the asset is not a Blueprint",
                     "Name another asset.");
  ClassChain chain{{blueprint}};
  add_ancestors(loader, blueprint, *parent, chain);
  return chain;
}

StructValue header_defaults(const UnrealProject& project, const std::string& type) {
  StructValue values;
  const StructType* declared = project.schema().find_reflected(type);
  if (declared == nullptr) return values;
  for (const Property& property : declared->properties) {
    if (auto value = cpp_literal(property.initial)) values.add(property.name, std::move(*value));
  }
  return values;
}

StructValue class_defaults(const Loader& loader, const FileRef& user, const ClassChain& chain) {
  constexpr std::size_t ample = 1'000'000;
  StructValue values;
  if (!chain.blueprints.empty()) {
    const AssetFile asset(loader, chain.blueprints.front());
    if (const auto data = asset.data_export())
      values = std::move(*read_object_defaults(asset, *data).rows.front().value.as<StructValue>());
  }
  const auto project = UnrealProject::around(loader, user.path);
  blame_asset(user, [&] {
    ExpansionBudget budget(ample);
    for (const std::string& name : chain.native) {
      const auto code = project->code_classes().find(name);
      if (code != project->code_classes().end())
        add_left_out_members(values, code->second.values, budget);
    }
    if (!chain.native.empty())
      add_left_out_members(values, header_defaults(*project, chain.native.front()), budget);
  });
  return values;
}

std::set<std::string> class_words(const Loader& loader, const FileRef& user,
                                  const ClassChain& chain) {
  std::set<std::string> words;
  for (const FileRef& blueprint : chain.blueprints) {
    const Package package = Package::header_of(loader, blueprint);
    for (const std::string& name : package.names()) words.insert(lower(name));
  }
  const auto project = UnrealProject::around(loader, user.path);
  for (const std::string& name : chain.native) {
    const auto code = project->code_classes().find(name);
    if (code != project->code_classes().end())
      words.insert(code->second.words.begin(), code->second.words.end());
  }
  return words;
}

}  // namespace hitcheck
