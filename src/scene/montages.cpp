#include "scene/montages.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "scene/read_swing.h"

namespace hitcheck {
namespace {

Montage read_montage(const Setting& setting) {
  setting.allow({"length", "notifies", "play_rate", "clip", "mesh", "loop"});
  if (const auto clip = setting.find("clip")) clip->allow({"file", "name", "unit"});
  if (const auto mesh = setting.find("mesh")) mesh->allow({"location", "rotation", "scale"});
  Montage montage{.length = setting.at("length").number(positive),
                  .play_rate = setting.number_or("play_rate", 1, {.low = 0.001, .high = 1000}),
                  .source = setting,
                  .loops = setting.boolean_or("loop", false)};
  for (const Setting& notify : setting.items_of("notifies"))
    montage.notifies.push_back(read_notify(notify));
  return montage;
}

}  // namespace

Montages::Montages(const Loader& loader, const Setting& owner) : loader_(loader) {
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
    by_skill_[static_cast<int>(id)] = read_montage(montage);
  }
  // A scenario's own sockets take the place of a shared file's.
  for (const auto& sockets : {holder.find("sockets"), owner.find("sockets")}) {
    if (!sockets) continue;
    for (const Setting& socket : sockets->members()) {
      socket.allow({"bone", "offset", "rotation"});
      sockets_[lower(socket.key())] = socket;
    }
  }
}

std::optional<Setting> Montages::socket(std::string_view mesh_tag, std::string_view name) const {
  auto found = sockets_.find(lower(fmt::format("{}/{}", mesh_tag, name)));
  if (found == sockets_.end()) found = sockets_.find(lower(name));
  return found == sockets_.end() ? std::nullopt : std::optional(found->second);
}

Strike Montages::strike(const Montage& montage, const Notify& notify, const HitBox& hit_box,
                        double half_height) const {
  Placement mesh{.location = {0, 0, -half_height}, .rotation = {0, -90, 0}};
  if (const auto own = montage.source.find("mesh")) mesh = read_placement(*own, mesh);
  const double rate = montage.play_rate;
  const Interval window{notify.time.low / rate, notify.time.high / rate};
  if (const auto own = notify.source.find("swing"))
    return {at_rate(read_swing(loader_, *own, hit_box, mesh), rate), window};

  if (!montage.source.find("clip")) {
    notify.source.fail("the notify has no swing, and its montage has no clip",
                       R"(Give the montage a "clip", or the notify a "swing".)");
  }
  const NamedClip clip(loader_, montage.source.at("clip"));
  const auto socket_named = [&](const std::string& name, const Socket& fallback) {
    if (name.empty()) return fallback;
    if (const auto listed = socket(hit_box.mesh_tag, name)) return clip.socket(*listed);
    try {
      return Socket{clip.node(name, notify.source.place())};
    } catch (const InputError& error) {
      std::vector<std::string> known;
      for (const auto& [key, listed] : sockets_)
        known.push_back(listed.key().substr(listed.key().find('/') + 1));
      const auto meant = likely_meant(name, known);
      throw UnknownSocket(
          make_finding(
              rules::invalid_setting, notify.source.place(),
              fmt::format(
                  "the hit box's socket {} is neither listed in \"sockets\" nor a bone of the clip",
                  quote(name)),
              meant ? fmt::format("Did you mean {}? Its mesh tag must match too.", quote(*meant))
                    : "List it with its bone and offset. " + error.finding().hint),
          name);
    }
  };
  const Socket start = socket_named(hit_box.start_socket, {});
  return {at_rate(clip.swing(start, socket_named(hit_box.end_socket, start), mesh), rate), window};
}

}  // namespace hitcheck
