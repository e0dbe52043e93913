#include "unreal/package/object_redirector.h"

#include "core/text.h"
#include "unreal/package/package.h"

namespace hitcheck {

std::optional<std::string> redirector_target(const Loader& loader, const FileRef& file) {
  using Target = std::optional<std::string>;
  // The file is not held, so it must not count against the loader's room.
  return *loader.once<Target>({}, "redirector " + to_utf8(file.path), [&] {
    constexpr std::size_t largest = 16'384;
    Target target;
    std::ignore = fault_of({}, [&] {
      const std::string bytes = loader.bytes(file, largest);
      if (bytes.size() == largest) return;
      const Package package = Package::parse(bytes, file);
      const PackageObject* object = package.top_export(file.stem());
      if (object == nullptr || object->class_name != "ObjectRedirector") return;
      target = package.object_path(ByteReader(bytes)
                                       .after(object->offset)
                                       .part(object->size)
                                       .after(object->size - 4)
                                       .int32());
    });
    return target;
  });
}

}  // namespace hitcheck
