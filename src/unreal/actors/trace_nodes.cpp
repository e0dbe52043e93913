// A node's pins follow its properties, in a layout that changes with almost every release. But a
// pin always starts with its name, and the first string after that which is a number is its value.
#include "unreal/actors/trace_nodes.h"

#include "core/numbers.h"
#include "unreal/export_reader.h"

namespace hitcheck {
namespace {

std::optional<double> pin_number(ByteReader pins, std::int64_t name_index) {
  constexpr int longest = 24;
  while (pins.left() >= 8 && ByteReader(pins).read<std::int64_t>() != name_index) pins.take(1);
  for (; pins.left() > longest + 4; pins.take(1)) {
    ByteReader string = pins;
    const int size = string.int32();
    if (size < 2 || size > longest) continue;
    if (const auto number = parse_number(string.take(size - 1))) return number;
  }
  return std::nullopt;
}

}  // namespace

std::vector<double> typed_trace_radii(const Loader& loader, const FileRef& blueprint) {
  const AssetFile asset(loader, blueprint);
  ExportReader exports(asset);
  const std::vector<std::string>& names = asset.package.names();
  std::vector<double> radii;
  blame_asset(blueprint, [&] {
    for (const PackageObject& object : asset.package.exports()) {
      if (object.class_name != "K2Node_CallFunction") continue;
      const Export node = exports.read(object);
      if (!member_name(member_struct(node.values, "FunctionReference"), "MemberName")
               .starts_with("SphereTrace"))
        continue;
      const auto radius = pin_number(node.tail, std::ranges::find(names, "Radius") - names.begin());
      if (radius > 0 && radius < largest_stored) radii.push_back(radius.value_or(0));
    }
  });
  return radii;
}

}  // namespace hitcheck
