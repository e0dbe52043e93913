// What a class's C++ sets up, read from the plain statements of its member functions: components
// that are created, attached and sized, and literal defaults. Anything computed is left out.
#pragma once

#include <map>
#include <set>
#include <variant>

#include "unreal/package/property_value.h"

namespace hitcheck {

struct CodeComponent {
  std::string variable;  ///< `Mesh` and `CapsuleComponent` for those of a Character.
  std::string name;      ///< Of its object. Empty if another class creates it.
  std::string class_name;
  std::string parent;                ///< The variable that it is attached to.
  std::vector<std::string> sockets;  ///< Code may move it from one to another.
  bool snaps = false;  ///< It is attached so that it loses its own location and rotation.
  StructValue values;  ///< Under the names of their properties.
};

struct CodeClass {
  StructValue values;
  std::vector<CodeComponent> components;
  std::string root;  ///< The variable of its root component.
  std::set<std::string>
      words;  ///< Each name and string in its functions, in lower case.
              /// The radius of each of its sphere traces: a number, or the name of a member.
  std::vector<std::variant<double, std::string>> trace_radii;
};

/// By the name that the engine knows, which has no U or A in front.
using CodeClasses = std::map<std::string, CodeClass>;

void read_cpp_defaults(std::string_view text, CodeClasses& classes);

/// The value of a literal such as `1.5f`, `true`, `TEXT("a")` or `FVector(1, 2, 3)`.
std::optional<PropertyValue> cpp_literal(std::string_view text);

}  // namespace hitcheck
