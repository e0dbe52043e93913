#include "load/attacks/notify_facts.h"

#include "core/text.h"
#include "load/animation/name_words.h"
#include "unreal/apply_defaults.h"
#include "unreal/names.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

/// Each value that is no struct, by its path. Of a list of names, the first and the last count.
void add_leaves(const StructValue& values, const std::string& prefix,
                std::vector<Stated<const PropertyValue*>>& leaves) {
  for (const auto& [name, value] : values.members) {
    const std::string path = prefix + std::string(authored_name(name));
    const std::vector<PropertyValue>* items = value.items();
    if (const auto* inner = value.as<StructValue>()) {
      add_leaves(*inner, path + ".", leaves);
    } else if (items != nullptr && !items->empty() && items->front().is<NameValue>()) {
      leaves.push_back({&items->front(), path + ".First"});
      leaves.push_back({&items->back(), path + ".Last"});
    } else {
      leaves.push_back({&value, path});
    }
  }
}

std::vector<Stated<const PropertyValue*>> leaves_of(const StructValue& values) {
  std::vector<Stated<const PropertyValue*>> leaves;
  add_leaves(values, "", leaves);
  return leaves;
}

}  // namespace

NotifyFacts::NotifyFacts(const Loader& loader, const Timeline& timeline, const NotifyEvent* event) {
  if (event == nullptr || event->class_path.empty()) return;
  const FileRef& file = timeline.asset->file;
  chain_ = class_chain(loader, file, event->class_path);
  values_ = event->properties;
  const StructValue defaults = class_defaults(loader, file, chain_);
  blame_asset(file, [&] {
    ExpansionBudget budget(0);
    add_left_out_members(values_, defaults, budget);
  });
}

const PropertyValue* NotifyFacts::at(std::string_view path) const {
  for (const auto& [value, property] : leaves_of(values_)) {
    if (equal_ignoring_case(property, path)) return value;
  }
  return nullptr;
}

std::vector<Stated<std::string>> NotifyFacts::sockets() const {
  std::vector<Stated<std::string>> found;
  for (const auto& [value, property] : leaves_of(values_)) {
    const NameWords name(property);
    if (value->is<NameValue, std::string>() && !is_none(scalar_text(*value)) &&
        name.has_any("socket sockets bone bones") &&
        !name.has_any("fx vfx effect trail sound particle"))
      found.push_back({scalar_text(*value), property});
  }
  std::stable_partition(found.begin(), found.end(), [](const Stated<std::string>& socket) {
    return !NameWords(socket.property).has_any("end tip top");
  });
  return found;
}

std::optional<Stated<double>> stated_number(const StructValue& values, std::string_view words,
                                            std::string_view and_words) {
  for (const auto& [value, property] : leaves_of(values)) {
    const NameWords name(property.substr(property.rfind('.') + 1));
    const double number = value->number().value_or(0);
    if (number > 0 && number < largest_stored && name.has_any(words) &&
        (and_words.empty() || name.has_any(and_words)))
      return Stated<double>{number, property};
  }
  return std::nullopt;
}

}  // namespace hitcheck
