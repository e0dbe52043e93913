#include "load/presets/presets.h"

#include <algorithm>

#include "core/embedded.h"
#include "load/keys/takes.h"

namespace hitcheck {
namespace {

using Preset = Named<std::string_view (*)()>;
constexpr auto presets = std::to_array<Preset>({{"sonheim", embedded::sonheim_preset}});

}  // namespace

KeyType<std::string> preset_name() {
  return takes::word(names_of(presets), "preset");
}

bool is_preset(std::string_view name) {
  return std::ranges::count(presets, name, &Preset::name) > 0;
}

Setting load_preset(std::string_view name) {
  const std::string text(std::ranges::find(presets, name, &Preset::name)->value());
  return Setting::parse(source_from_text(text, "the default profile"));
}

}  // namespace hitcheck
