#include "assets/fbx/properties.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/setting.h"

namespace hitcheck::fbx {

Properties::Properties(const RecordFile& file, const Record* owner, const Properties* defaults)
    : file_(&file), defaults_(defaults) {
  if (owner == nullptr) return;
  for (const Record& list : owner->children) {
    if (list.name != "Properties70" && list.name != "Properties60") continue;
    for (const Record& property : list.children) own_[file.text(property, 0)] = &property;
  }
}

const Record* Properties::find(std::string_view name) const {
  if (const auto found = own_.find(name); found != own_.end()) return found->second;
  return defaults_ == nullptr ? nullptr : defaults_->find(name);
}

// The name, the type and the flags come first. FBX 7 has a label among them.
double Properties::component(const Record& property, std::size_t index) const {
  return file_->number(property, (property.name == "Property" ? 3 : 4) + index);
}

double Properties::number(std::string_view name, double fallback) const {
  const Record* property = find(name);
  return property == nullptr ? fallback : component(*property, 0);
}

int Properties::choice(std::string_view name, int count, int fallback) const {
  const double chosen = number(name, fallback);
  if (chosen < 0 || chosen >= count) {
    file_->fail(*find(name), fmt::format("{} is {}, and must be from 0 to {}", name,
                                         shortest(chosen), count - 1));
  }
  return static_cast<int>(chosen);
}

Vec3 Properties::vector(std::string_view name, Vec3 fallback) const {
  const Record* property = find(name);
  if (property == nullptr) return fallback;
  const Vec3 found{component(*property, 0), component(*property, 1), component(*property, 2)};
  if (largest_component(found) > Bounds::largest)
    file_->fail(*property, fmt::format("{} is too large to be meant", name));
  return found;
}

}  // namespace hitcheck::fbx
