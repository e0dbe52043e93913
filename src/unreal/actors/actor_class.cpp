#include "unreal/actors/actor_class.h"

#include "core/text.h"
#include "unreal/apply_defaults.h"
#include "unreal/export_reader.h"
#include "unreal/names.h"
#include "unreal/owned_objects.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_components = 2000;

/// Each generation is laid under the ones that were read before it.
class ActorReader {
 public:
  explicit ActorReader(ActorClass& actor) : actor_(actor) {}

  void add_blueprint(ExportReader& exports) {
    const std::vector<PackageObject>& objects = exports.package().exports();
    const PackageObject* generated = exports.package().export_of_class("BlueprintGeneratedClass");
    const PackageObject* defaults = exports.package().top_export("Default__" + generated->name);
    for (const PackageObject& object : objects) {
      if (defaults != nullptr && object.outer == defaults - objects.data() + 1 &&
          object.class_name.ends_with("Component")) {
        add_values(exports, object, object.name).is_known = false;
      } else if (object.name.ends_with(added_component_ending)) {
        add_values(exports, object,
                   object.name.substr(0, object.name.size() - added_component_ending.size()));
      }
    }
    if (defaults != nullptr) name_variables(exports, exports.read(*defaults).values);
    if (const PackageObject* script =
            exports.package().export_of_class("SimpleConstructionScript")) {
      const std::vector<Export> roots = exports.read_all(exports.read(*script).values, "RootNodes");
      for (const Export& node : roots) add_node(exports, node.values, "", 0);
    }
  }

  void add_code(const CodeClass& code, ExpansionBudget& budget) {
    for (const CodeComponent& made : code.components) {
      const auto own = std::ranges::find_if(actor_.components, [&](const ActorComponent& other) {
        return other.variable == made.variable || other.name == made.name;
      });
      if (own == actor_.components.end()) continue;
      own->variable = made.variable;
      own->is_known = own->is_known || !made.name.empty();
      add_left_out_members(own->values, made.values, budget);
      if (made.snaps) {
        std::erase_if(own->values.members, [](const NamedValue& member) {
          return member.name == "RelativeLocation" || member.name == "RelativeRotation";
        });
      }
      if (!own->parent.empty()) continue;
      own->parent = made.parent;
      if (made.sockets.empty()) continue;
      own->socket = made.sockets.front();
      own->other_sockets.assign(made.sockets.begin() + 1, made.sockets.end());
    }
    if (code_root_.empty()) code_root_ = code.root;
  }

  /// C++ names a parent by its variable.
  void finish() {
    const auto name_of = [&](const std::string& variable) {
      const auto found = std::ranges::find(actor_.components, variable, &ActorComponent::variable);
      if (variable.empty() || actor_.find(variable) != nullptr) return variable;
      return found == actor_.components.end() ? "" : found->name;
    };
    for (ActorComponent& component : actor_.components)
      component.parent = name_of(component.parent);
    for (const std::string& root : {stored_root_, name_of(code_root_), added_root_}) {
      if (actor_.root.empty()) actor_.root = root;
    }
  }

 private:
  ActorComponent& component(const std::string& name) {
    const auto found = std::ranges::find(actor_.components, name, &ActorComponent::name);
    if (found != actor_.components.end()) return *found;
    if (actor_.components.size() >= most_components) throw BadBytes("it has over 2,000 components");
    ActorComponent& added = actor_.components.emplace_back(ActorComponent{name});
    // ACharacter's own variables, which a Blueprint need not store.
    if (name == "CharacterMesh0") added.variable = "Mesh";
    if (name == "CollisionCylinder") added.variable = "CapsuleComponent";
    return added;
  }

  ActorComponent& add_values(ExportReader& exports, const PackageObject& object,
                             const std::string& name) {
    ActorComponent& own = component(name);
    own.class_name = object.class_name;
    add_left_out_members(own.values, exports.read(object).values, exports.budget());
    return own;
  }

  void name_variables(const ExportReader& exports, const StructValue& defaults) {
    for (const auto& [variable, value] : defaults.members) {
      const PackageObject* object = exports.target_of(&value);
      if (object == nullptr || actor_.find(object->name) == nullptr) continue;
      if (variable == "RootComponent") {
        stored_root_ = object->name;
      } else {
        component(object->name).variable = variable;
      }
    }
  }

  void add_node(ExportReader& exports, const StructValue& node, std::string parent, int depth) {
    constexpr int deepest = 64;
    if (depth > deepest) throw BadBytes("its components hang on each other in a circle");
    std::string name = member_name(node, "InternalVariableName");
    if (name.empty()) name = member_name(node, "VariableName");
    if (parent.empty()) parent = member_name(node, "ParentComponentOrVariableName");
    // Old editors did not name the template after its variable.
    const PackageObject* stored = exports.target_of(node.find("ComponentTemplate"));
    ActorComponent& own = stored == nullptr ? component(name) : add_values(exports, *stored, name);
    own.parent = parent;
    own.socket = member_name(node, "AttachToName");
    // The first scene component is the root. It has children, or a class that can have a place.
    if (parent.empty() && added_root_.empty() &&
        (node.find("ChildNodes") != nullptr || own.collision_shape() || !own.mesh_path().empty()))
      added_root_ = name;
    for (const Export& child : exports.read_all(node, "ChildNodes"))
      add_node(exports, child.values, name, depth + 1);
  }

  ActorClass& actor_;
  std::string stored_root_;
  std::string code_root_;
  std::string added_root_;
};

}  // namespace

std::string ActorComponent::mesh_path() const {
  for (const char* property : {"StaticMesh", "SkinnedAsset", "SkeletalMesh"}) {
    if (const std::string path = member_name(values, property); !path.empty())
      return std::string(object_path(path));
  }
  return "";
}

std::optional<Shape> ActorComponent::collision_shape() const {
  const auto size = [&](const char* property, double usual) {
    return std::abs(member_number(values, property, usual));
  };
  if (class_name == "BoxComponent")
    return Box{absolute(member_vector(values, "BoxExtent", {32, 32, 32}))};
  if (class_name == "SphereComponent") return Capsule{size("SphereRadius", 32), 0};
  if (class_name != "CapsuleComponent") return std::nullopt;
  const bool of_character = name == "CollisionCylinder";
  return Capsule{size("CapsuleRadius", of_character ? 34 : 22),
                 size("CapsuleHalfHeight", of_character ? 88 : 44)};
}

bool ActorComponent::has_size() const {
  return std::ranges::any_of(values.members, [](const NamedValue& member) {
    return member.name == "BoxExtent" || member.name == "SphereRadius" ||
           member.name == "CapsuleRadius";
  });
}

const ActorComponent* ActorClass::find(std::string_view name) const {
  const auto found = std::ranges::find(components, name, &ActorComponent::name);
  return found == components.end() ? nullptr : &*found;
}

const ActorComponent* ActorClass::of_class(std::string_view class_name) const {
  const auto found = std::ranges::find(components, class_name, &ActorComponent::class_name);
  return found == components.end() ? nullptr : &*found;
}

const ActorComponent* ActorClass::body() const {
  const ActorComponent* mesh = find("CharacterMesh0");
  return mesh != nullptr ? mesh : of_class("SkeletalMeshComponent");
}

ActorClassPtr load_actor_class(const Loader& loader, const FileRef& blueprint) {
  return loader.once<ActorClass>(blueprint, "actor class", [&] {
    constexpr std::size_t ample = 1'000'000;
    ActorClass actor{class_chain(loader, blueprint)};
    ActorReader reader(actor);
    for (const FileRef& generation : actor.chain.blueprints) {
      const AssetFile asset(loader, generation);
      ExportReader exports(asset);
      blame_asset(generation, [&] { reader.add_blueprint(exports); });
    }
    const auto project = UnrealProject::around(loader, blueprint.path);
    const CodeClasses& code = project->code_classes();
    blame_asset(blueprint, [&] {
      ExpansionBudget budget(ample);
      for (const std::string& name : actor.chain.native) {
        if (code.contains(name)) reader.add_code(code.at(name), budget);
      }
    });
    reader.finish();
    return actor;
  });
}

}  // namespace hitcheck
