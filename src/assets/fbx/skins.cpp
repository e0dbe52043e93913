#include "assets/fbx/skins.h"

#include <fmt/core.h>

#include "core/numbers.h"

namespace hitcheck::fbx {

// A mesh owns a skin, which owns a cluster of vertices for each bone.
void check_skins(const Objects& objects) {
  const RecordFile& file = objects.file();
  std::map<const Object*, double> vertex_counts;
  for (const Object* cluster : objects.of_type("Deformer")) {
    const Record* indices = cluster->record->find("Indexes");
    if (cluster->subtype != "Cluster" || indices == nullptr || cluster->owners.empty()) continue;
    const Object& skin = *cluster->owners.front().other;
    if (skin.owners.empty() || skin.owners.front().other->subtype != "Mesh") continue;
    const Object* mesh = skin.owners.front().other;
    const auto [count, is_new] = vertex_counts.try_emplace(mesh);
    if (const Record* vertices = is_new ? mesh->record->find("Vertices") : nullptr)
      count->second = static_cast<double>(file.numbers(*vertices).size()) / 3;
    // An export of the animation alone may keep the skin of a mesh that it has emptied.
    if (count->second == 0) continue;
    for (const double index : file.numbers(*indices)) {
      if (index >= 0 && index < count->second) continue;
      file.fail(*indices, fmt::format("a skin weighs vertex {}, and its mesh has {}",
                                      shortest(index), shortest(count->second)));
    }
  }
}

}  // namespace hitcheck::fbx
