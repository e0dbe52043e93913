// The components of an actor's Blueprint: those that C++ creates, and those that it and its
// ancestors add, each with what it inherits.
#pragma once

#include "geometry/shape.h"
#include "unreal/actors/class_chain.h"

namespace hitcheck {

struct ActorComponent {
  std::string name;
  std::string class_name;
  std::string parent;  ///< A component's name. Empty for the root, and for what hangs on the root.
  std::string socket;
  StructValue values;
  std::vector<std::string> other_sockets;  ///< To which code may move it.
  std::string variable;                    ///< In C++. Empty for one that a Blueprint adds.
  /// False for one that is created by C++ that was not found. What that sets is then absent.
  bool is_known = true;

  /// The path of its static or skeletal mesh; empty for none. Throws BadBytes.
  [[nodiscard]] std::string mesh_path() const;
  /// That of a box, sphere or capsule component, before its scale. Throws BadBytes.
  [[nodiscard]] std::optional<Shape> collision_shape() const;
  /// Whether anything gives that shape a size. If not, it has the engine's default.
  [[nodiscard]] bool has_size() const;
};

struct ActorClass {
  ClassChain chain;
  std::vector<ActorComponent> components;
  std::string root;  ///< Empty if it is not known.

  [[nodiscard]] const FileRef& file() const { return chain.blueprints.front(); }
  /// Null if there is none.
  [[nodiscard]] const ActorComponent* find(std::string_view name) const;
  [[nodiscard]] const ActorComponent* of_class(std::string_view class_name) const;
  /// The skeletal mesh component of a character, or the first of another pawn.
  [[nodiscard]] const ActorComponent* body() const;
};
using ActorClassPtr = std::shared_ptr<const ActorClass>;

/// Throws InputError.
ActorClassPtr load_actor_class(const Loader& loader, const FileRef& blueprint);

}  // namespace hitcheck
