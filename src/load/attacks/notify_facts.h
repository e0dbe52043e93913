// What a notify's own properties, over its class's defaults, say of the test that it makes.
#pragma once

#include "load/attacks/hit_notifies.h"
#include "unreal/actors/class_chain.h"

namespace hitcheck {

/// A value, and the path of the property that it is in, such as `Info.Radius`.
template <class Value>
struct Stated {
  Value value;
  std::string property;
};

class NotifyFacts {
 public:
  /// `event` may be null. Throws InputError.
  NotifyFacts(const Loader& loader, const Timeline& timeline, const NotifyEvent* event);

  [[nodiscard]] const StructValue& values() const { return values_; }
  [[nodiscard]] const ClassChain& chain() const { return chain_; }
  /// Null if nothing has this path.
  [[nodiscard]] const PropertyValue* at(std::string_view path) const;
  /// The names in properties that are named for a socket or a bone, with a start before an end.
  [[nodiscard]] std::vector<Stated<std::string>> sockets() const;

 private:
  ClassChain chain_;
  StructValue values_;
};

/// The first number above 0, at any depth, whose property has one of `words` in its name and,
/// unless that is empty, one of `and_words`.
std::optional<Stated<double>> stated_number(const StructValue& values, std::string_view words,
                                            std::string_view and_words = {});

}  // namespace hitcheck
