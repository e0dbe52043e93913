#include "load/animation/montage_library.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/animation/read_notify.h"
#include "load/animation/read_swing.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

Montage read_timeline(const Setting& setting) {
  setting.allow({"length", "notifies", "play_rate", "clip", "mesh", "loop"});
  if (const auto clip = setting.find("clip")) clip->allow({"file", "name", "unit"});
  if (const auto mesh = setting.find("mesh")) mesh->allow({"location", "rotation", "scale"});
  Montage montage{.length = setting.at("length").number(positive),
                  .play_rate = setting.number_or("play_rate", 1, {.low = 0.001, .high = 1000}),
                  .loops = setting.boolean_or("loop", false),
                  .place = setting.place()};
  for (const Setting& notify : setting.items_of("notifies"))
    montage.notifies.push_back(read_notify(notify));
  return montage;
}

MeshOffset read_mesh_offset(const Setting& mesh) {
  const Placement placement = read_placement(mesh, {.rotation = MeshOffset().rotation});
  return {mesh.find("location") ? std::optional(placement.location) : std::nullopt,
          placement.rotation, placement.scale};
}

}  // namespace

MontageLibrary::MontageLibrary(const Loader& loader, const Setting& owner) : loader_(loader) {
  Setting holder = owner;
  if (owner.at("montages").kind() == ValueKind::string) {
    holder = Setting::load(loader, owner.at("montages").file());
    holder.allow({"version", "description", "montages", "sockets"});
    check_version(holder);
  }
  for (const Setting& montage : holder.at("montages").members()) {
    const std::int64_t id = parse_integer(montage.key()).value_or(0);
    if (id <= 0 || id != static_cast<int>(id)) {
      montage.fail(quote(montage.key()) + " is not a skill ID",
                   "Key each montage by its skill's ID, such as \"101\".");
    }
    timelines_[static_cast<int>(id)] = read_timeline(montage);
    settings_[static_cast<int>(id)] = montage;
  }
  // A scenario's own sockets take the place of a shared file's.
  for (const auto& sockets : {holder.find("sockets"), owner.find("sockets")}) {
    if (!sockets) continue;
    for (const Setting& socket : sockets->members()) {
      socket.allow({"bone", "offset", "rotation"});
      const std::string key = socket.key();
      sockets_[lower(key)] = {key.substr(key.find('/') + 1),
                              Fallible<BoneSocket>::from([&] { return read_socket(socket); })};
    }
  }
}

std::optional<Montage> MontageLibrary::load(int skill) const {
  if (!timelines_.contains(skill)) return std::nullopt;
  Montage montage = timelines_.at(skill);
  if (std::ranges::count(montage.notifies, NotifyType::melee, &Notify::type) == 0) return montage;
  const Setting& setting = settings_.at(skill);
  montage.sockets = sockets_;
  montage.mesh =
      Fallible<MeshOffset>::from([&] { return read_mesh_offset(setting.section("mesh")); });
  if (const auto clip = setting.find("clip"))
    montage.animation =
        Fallible<AnimationPtr>::from([&] { return read_animation(loader_, *clip); });
  const std::vector<Setting> notifies = setting.items_of("notifies");
  for (std::size_t i = 0; i < notifies.size(); ++i) {
    if (const auto shape = notifies[i].find("shape"))
      montage.notifies[i].shape =
          std::make_shared<const HitShape>(Body{read_shape(loader_, *shape)});
    if (const auto swing = notifies[i].find("swing"))
      montage.notifies[i].swing =
          Fallible<SwingSource>::from([&] { return read_swing(loader_, *swing); });
  }
  return montage;
}

}  // namespace hitcheck
