#include "load/animation/read_performer.h"

#include "load/animation/read_swing.h"
#include "load/keys/takes.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

struct PerformerKeys : ObjectKeys {
  PerformerKeys() : ObjectKeys("performer") {}
  Key<Setting> character{
      this, "character", asset_reference(), omissible,
      "The Blueprint that plays it. It gives the mesh, and all that hangs on it."};
  Key<Setting> mesh{this, "mesh", asset_reference(),
                    by_default("the character's, or else the skeleton"),
                    "The skeletal mesh that plays it."};
  Key<Setting> weapon{this, "weapon", asset_reference(), omissible,
                      "A mesh or a Blueprint that code attaches to it."};
  Key<Setting> socket{this, "socket", socket_or_name(), by_default("guessed from the names"),
                      "Where that weapon is held."};
};

}  // namespace

const ObjectKeys& performer_keys() {
  return keys<PerformerKeys>();
}

Performer read_performer(const Loader& loader, const Setting& owner, const FileRef& animation) {
  const auto& key = keys<PerformerKeys>();
  const auto asset = [&](const Key<Setting>& named) {
    const auto reference = named.find(owner);
    return reference ? std::optional(read_asset_reference(loader, *reference, animation))
                     : std::nullopt;
  };
  const auto socket = key.socket.find(owner);
  return {asset(key.character), asset(key.mesh), asset(key.weapon),
          socket ? read_socket_or_name(*socket) : BoneSocket()};
}

KeyType<Setting> asset_reference() {
  return takes::either({takes::text("asset").form});
}

FileRef read_asset_reference(const Loader& loader, const Setting& reference, const FileRef& near) {
  const std::string text = reference.text();
  const auto file =
      text.ends_with(".uasset") ? std::nullopt : asset_named(loader, near, object_path(text));
  return {(file ? *file : reference.file()).path, near.root};
}

KeyType<Setting> socket_or_name() {
  return takes::either({takes::text("name").form, takes::object(socket_keys()).form});
}

BoneSocket read_socket_or_name(const Setting& setting) {
  if (setting.kind() != ValueKind::object)
    return {.bone = setting.text(), .place = setting.place()};
  socket_keys().check(setting);
  return read_socket(setting);
}

}  // namespace hitcheck
