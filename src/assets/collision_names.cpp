#include "assets/collision_names.h"

#include "core/text.h"

namespace hitcheck {

std::string collision_key(std::string_view name) {
  const std::size_t dot = name.find_last_not_of("0123456789");
  const bool is_copy = dot != std::string_view::npos && dot + 1 < name.size() && name[dot] == '.';
  return lower(is_copy ? name.substr(0, dot) : name);
}

std::vector<std::string> keys_replaced_by(std::string_view name) {
  const std::string key = collision_key(name);
  std::vector<std::string> replaced;
  if (key.starts_with("ucx_") || key.starts_with("ubx_") || key.starts_with("usp_") ||
      key.starts_with("ucp_")) {
    replaced.push_back(key.substr(4));
    const std::size_t number = key.find_last_not_of("0123456789");
    if (number > 4 && key[number] == '_') replaced.push_back(key.substr(4, number - 4));
  }
  if (key.ends_with("-colonly") || key.ends_with("-convcolonly"))
    replaced.push_back(key.substr(0, key.rfind('-')));
  return replaced;
}

bool names_a_hull(std::string_view name) {
  const std::string key = collision_key(name);
  return key.ends_with("-convcol") || key.ends_with("-convcolonly");
}

}  // namespace hitcheck
