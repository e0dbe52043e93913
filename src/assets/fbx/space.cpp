#include "assets/fbx/space.h"

#include "core/setting.h"

namespace hitcheck::fbx {

Space read_space(const Objects& objects, std::optional<double> unit) {
  const RecordFile& file = objects.file();
  const Record* record = objects.settings();
  const Properties header(file, record);
  const auto axis = [&](const std::string& key, int usual) {
    const int index = header.choice(key, 3, usual);
    return Vec3{index == 0 ? 1.0 : 0.0, index == 1 ? 1.0 : 0.0, index == 2 ? 1.0 : 0.0} *
           (header.number(key + "Sign", 1) < 0 ? -1 : 1);
  };
  const Space space{
      Axes{axis("CoordAxis", 0), axis("FrontAxis", 2), axis("UpAxis", 1)}.transposed(),
      unit ? *unit : header.number("UnitScaleFactor", 1)};
  if (space.to_engine.determinant() == 0 || !(space.unit > 0 && space.unit <= Bounds::largest))
    file.fail(record == nullptr ? file.root() : *record, "the header's axes or unit make no sense");
  return space;
}

}  // namespace hitcheck::fbx
