#include "load/presets/presets.h"

#include <algorithm>

#include "core/embedded.h"
#include "load/keys/takes.h"

namespace hitcheck {
namespace {

using Preset = Named<std::string_view (*)()>;
constexpr auto presets =
    std::to_array<Preset>({{"none", embedded::none_preset}, {"sonheim", embedded::sonheim_preset}});

}  // namespace

KeyType<std::string> preset_name() {
  return takes::word(names_of(presets), "preset");
}

bool is_preset(std::string_view name) {
  return std::ranges::count(presets, name, &Preset::name) > 0;
}

Setting load_preset(std::string_view name) {
  const std::string text(std::ranges::find(presets, name, &Preset::name)->value());
  const Setting preset = Setting::parse(source_from_text(text, "the default profile"));
  return name == no_game ? preset : load_preset(no_game).overlaid(preset);
}

}  // namespace hitcheck
