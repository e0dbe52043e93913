#include "unreal/levels/object_graph.h"

#include "unreal/names.h"
#include "unreal/owned_objects.h"

namespace hitcheck {
namespace {

constexpr int deepest_object = 64;

void add_layer(ObjectRef object, Inherited& values) {
  if (object) values.layers.push_back({&object.stored().values, object});
}

void add_layers(const Inherited& more, Inherited& values) {
  values.layers.insert(values.layers.end(), more.layers.begin(), more.layers.end());
}

ObjectRef named_in(OpenPackage& package, int outer, const std::string& name) {
  const auto found = package.by_name.find({outer, name});
  return found == package.by_name.end() ? ObjectRef() : ObjectRef{&package, found->second};
}

ObjectRef default_object(ObjectRef blueprint) {
  return named_in(*blueprint.package, 0, "Default__" + blueprint.header().name);
}

}  // namespace

OpenPackage::OpenPackage(const Loader& loader, const FileRef& file) : asset(loader, file) {
  int index = 0;
  for (const PackageObject& object : asset.package.exports()) {
    children[object.outer].push_back(++index);
    by_name.emplace(std::pair(object.outer, object.name), index);
  }
}

const Export& ObjectRef::stored() const {
  if (!package->read.contains(index))
    blame_asset(package->asset.file,
                [&] { package->read.emplace(index, package->reader.read(header())); });
  return package->read.at(index);
}

std::vector<ObjectRef> ObjectRef::children() const {
  std::vector<ObjectRef> all;
  for (const int own : package->children[index]) all.push_back({package, own});
  return all;
}

Inherited own_values(ObjectRef object) {
  return {{{&object.stored().values, object}}};
}

Inherited::Layer Inherited::with(std::string_view name) const {
  static const StructValue empty;
  const auto found = std::ranges::find_if(
      layers, [&](const Layer& layer) { return layer.values->find(name) != nullptr; });
  return found == layers.end() ? Layer{&empty} : *found;
}

Inherited Inherited::member(std::string_view name) const {
  Inherited inner;
  for (const Layer& layer : layers)
    inner.layers.push_back({&member_struct(*layer.values, name), layer.object});
  return inner;
}

OpenPackage& ObjectGraph::open(const FileRef& file) {
  return packages_.try_emplace(file.path, loader_, file).first->second;
}

OpenPackage* ObjectGraph::package_at(std::string_view path) {
  auto known = files_.find(path);
  if (known == files_.end()) known = files_.emplace(path, asset_named(loader_, map_, path)).first;
  const std::optional<FileRef>& file = known->second;
  return file ? &open(*file) : nullptr;
}

ObjectRef ObjectGraph::child(ObjectRef outer, const std::string& name) const {
  if (!outer) return {};
  const auto found = adopted_.find({outer, name});
  return found == adopted_.end() ? named_in(*outer.package, outer.index, name) : found->second;
}

ObjectRef ObjectGraph::resolve(OpenPackage& from, int index) {
  const std::string path = from.asset.package.object_path(index);  // It checks the index too.
  if (index >= 0) return index == 0 ? ObjectRef() : ObjectRef{&from, index};
  const PackageObject& import = from.asset.package.imports()[static_cast<std::size_t>(-1 - index)];
  if (import.outer == 0 || script_type_of(path)) return {};
  if (path.find(':') != std::string::npos) return child(resolve(from, import.outer), import.name);
  OpenPackage* package = package_at(path);
  if (package == nullptr) return {};
  // An asset that was renamed is named after its file.
  for (const std::string& name :
       {import.name, package->asset.file.stem() + "_C", package->asset.file.stem()}) {
    if (const ObjectRef found = named_in(*package, 0, name)) return found;
  }
  return {};
}

ObjectRef ObjectGraph::target(const Inherited& values, std::string_view name) {
  const std::vector<ObjectRef> all = targets(values, name);
  return all.empty() ? ObjectRef() : all.front();
}

std::vector<ObjectRef> ObjectGraph::targets(const Inherited& values, std::string_view name) {
  const auto [holder, object] = values.with(name);
  const PropertyValue* value = holder->find(name);
  std::vector<ObjectRef> all;
  if (!object) return all;
  for (const PropertyValue& item :
       value->items() == nullptr ? std::span(value, 1) : std::span(*value->items())) {
    const auto* reference = item.as<ObjectReference>();
    if (const ObjectRef found =
            resolve(*object.package, reference == nullptr ? 0 : reference->index))
      all.push_back(found);
  }
  return all;
}

void ObjectGraph::add_nodes(ObjectRef node, const std::string& parent, ObjectClass& type,
                            int depth) {
  if (depth > deepest_object || type.nodes.size() > 10'000)
    throw BadBytes("its components hang on each other in a circle");
  const Inherited own = own_values(node);
  const std::string name =
      own.text(own.has("InternalVariableName") ? "InternalVariableName" : "VariableName");
  if (depth > 0)
    type.nodes.push_back({name, parent.empty() ? own.text("ParentComponentOrVariableName") : parent,
                          target(own, "ComponentTemplate")});
  for (const ObjectRef next : targets(own, depth == 0 ? "RootNodes" : "ChildNodes"))
    add_nodes(next, name, type, depth + 1);
}

void ObjectGraph::add_ancestors(OpenPackage* from, int index, ObjectClass& type) {
  for (;;) {
    type.unread = from->asset.package.object_path(index);
    if (script_type_of(type.unread)) break;
    const ObjectRef blueprint = resolve(*from, index);
    type.why_unread = blueprint ? "is its own ancestor" : why_missing(type.unread);
    if (!blueprint || type.blueprints.size() > deepest_object) return;
    type.blueprints.push_back(blueprint);
    if (const ObjectRef script = target(own_values(blueprint), "SimpleConstructionScript"))
      add_nodes(script, "", type, 0);
    from = blueprint.package;
    index = blueprint.header().parent_index;
  }
  const std::string path = project_->redirects().path(std::exchange(type.unread, ""));
  type.native = {std::string(object_name(path))};
  type.is_engines = path.starts_with("/Script/Engine.");
  const StructType* declared =
      type.is_engines ? nullptr : project_->schema().find_reflected(type.native[0]);
  if (declared == nullptr || declared->ancestors.empty()) return;
  type.native.insert(type.native.end(), declared->ancestors.begin(), declared->ancestors.end());
  for (const std::string& name : type.native) {
    if (project_->code_classes().contains(name))
      type.code.push_back(&project_->code_classes().at(name));
  }
}

const ObjectClass& ObjectGraph::class_at(OpenPackage& from, int index) {
  const std::string path = from.asset.package.object_path(index);
  const auto [entry, is_new] = classes_.try_emplace(path);
  ObjectClass& type = entry->second;
  if (!is_new) return type;
  type.name = path.substr(path.rfind('.') + 1);
  const std::string fault = why_unreadable([&] { add_ancestors(&from, index, type); });
  if (!fault.empty()) type.why_unread = fault;
  return type;
}

Inherited ObjectGraph::defaults_of(const ObjectClass& type) const {
  Inherited values;
  for (const ObjectRef blueprint : type.blueprints) add_layer(default_object(blueprint), values);
  for (const CodeClass* code : type.code) values.layers.push_back({&code->values});
  return values;
}

Inherited ObjectGraph::component_defaults(const ObjectClass& type, const std::string& name) const {
  Inherited values;
  // A construction script numbers what it makes of one template.
  const std::string unnumbered = name.substr(0, name.rfind('_'));
  for (const ObjectRef blueprint : type.blueprints) {
    add_layer(child(default_object(blueprint), name), values);
    add_layer(child(blueprint, name + std::string(added_component_ending)), values);
    add_layer(child(blueprint, name), values);
    if (unnumbered != name) add_layer(child(blueprint, unnumbered), values);
  }
  const auto node = std::ranges::find(type.nodes, name, &ScriptNode::name);
  if (node != type.nodes.end()) add_layer(node->stored, values);
  for (const CodeClass* code : type.code) {
    for (const CodeComponent& made : code->components) {
      if (made.name == name || (name == "CharMoveComp" && made.variable == "CharacterMovement"))
        values.layers.push_back({&made.values});
    }
  }
  return values;
}

Inherited ObjectGraph::values_of(ObjectRef object, int depth) {
  if (depth > deepest_object) throw BadBytes("its objects lie in each other in a circle");
  Inherited values = own_values(object);
  const ObjectRef outer =
      object.header().outer > 0 ? resolve(*object.package, object.header().outer) : ObjectRef();
  const std::string& name = object.header().name;
  if (outer && outer.header().class_name != "Level" &&
      values.text("CreationMethod") != "Instance") {
    add_layers(component_defaults(class_of(outer), name), values);
    for (const Inherited::Layer& layer : values_of(outer, depth + 1).layers)
      add_layer(child(layer.object, name), values);
  }
  add_layers(defaults_of(class_of(object)), values);
  return values;
}

std::string why_unreadable(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    return std::string("cannot be read: ") + error.what();
  } catch (const BadBytes& error) {
    return std::string("cannot be read: ") + error.what();
  }
  return "";
}

std::string why_missing(std::string_view path) {
  return path.starts_with("/Game/")
             ? "is not in the project"
             : "belongs to the engine, or to a plugin that is not in the project";
}

}  // namespace hitcheck
