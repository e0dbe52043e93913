#include "load/montages/montage_library.h"

#include "core/numbers.h"
#include "core/wording.h"
#include "load/animation/read_swing.h"
#include "load/attacks/asset_attack.h"
#include "load/montages/read_notify.h"

namespace hitcheck {
namespace {

using Members = std::vector<Located<Setting>>;

struct MeshOffsetKeys : ObjectKeys {
  MeshOffsetKeys() : ObjectKeys("mesh") {}
  Key<Vec3> location{this, "location", takes::vector(),
                     by_default("the bottom of the fighter's shape"), "From the fighter's centre."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), MeshOffset().rotation,
                        "The default is that of a character's mesh in Unreal."};
  Key<Vec3> scale{this, "scale", takes::scale(), MeshOffset().scale,
                  "Along its own axes. No factor may be 0."};
};

struct MontageAssetKeys : ObjectKeys {
  MontageAssetKeys() : ObjectKeys("montage_asset", {&keys<HitKeys>()}) {}
  Key<FileRef> file{this, "file", takes::file_path(), required,
                    "The .uasset of a montage or a sequence."};
  Key<std::vector<int>> attacks{
      this, "attacks", takes::list_of(takes::integer(not_negative)), by_default("0 for each"),
      "For each of its hits in turn, an index into the skill's AttackData."};
};

struct MontageKeys : ObjectKeys {
  MontageKeys() : ObjectKeys("montage") {}
  Key<Setting> asset{this, "asset", takes::object(keys<MontageAssetKeys>()), omissible,
                     "An Unreal montage. It gives the length, the play rate, and a melee notify "
                     "for each of its hits, with the asset's own hit box and method."};
  Key<double> length{this, "length", takes::seconds(positive),
                     by_default("the asset's; without one it is required"),
                     "In montage time. A montage that runs out completes its cast."};
  Key<std::vector<Setting>> notifies{this, "notifies", takes::list_of(takes::object(notify_keys())),
                                     omissible, "The events on its timeline."};
  Key<double> play_rate{this, "play_rate", takes::number({.low = 0.001, .high = 1000}),
                        by_default("the asset's, or 1"),
                        "Seconds of montage time for each second of game time."};
  Key<bool> loop{this, "loop", takes::boolean(), false,
                 "It starts again at its end, until a notify ends the cast."};
  Key<Setting> clip{this, "clip", takes::object(clip_keys()), omissible,
                    "The animation that melee notifies follow."};
  Key<Setting> mesh{this, "mesh", takes::object(keys<MeshOffsetKeys>()), omissible,
                    "Where that animation stands in the fighter."};
};

KeyType<Members> montage_map() {
  return takes::map_of(takes::object(keys<MontageKeys>()));
}

struct MontageFileKeys : ObjectKeys {
  MontageFileKeys() : ObjectKeys("montages") {}
  Key<int> version{this, "version", takes::integer({.low = 1, .high = 1}), 1,
                   "The version of the format."};
  Key<std::string> description{this, "description", takes::text(), omissible,
                               "A remark for people."};
  Key<Members> montages{this, "montages", montage_map(), required,
                        "By the ID or the name of their skill."};
  Key<Members> sockets{this, "sockets", takes::map_of(takes::object(socket_keys())), omissible,
                       "By `MeshTag/Name` or `Name`. A name that is not listed is looked up among "
                       "the clip's bones."};
};

/// Its hits follow the notifies that are written out. With `weapons`, each gets its swing.
void add_asset(const Loader& loader, const Setting& asset, bool weapons, Montage& montage) {
  const auto& key = keys<MontageAssetKeys>();
  const TimelinePtr timeline = load_timeline(loader, key.file.of(asset));
  const std::vector<RuledHit> hits = find_hits(loader, *timeline, asset);
  const std::vector<int> attacks = key.attacks.value_or(asset);
  montage.length = timeline->asset->length;
  montage.play_rate = play_rate_of(*timeline, hits.empty() ? asset : hits.front().rule);
  if (hits.empty() && keys<HitKeys>().notify.in(asset))
    throw no_hit_error(loader, *timeline, asset);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    Notify& notify = montage.notifies.emplace_back(
        Notify{{NotifyType::melee, hits[i].hit.window,
                i < attacks.size() ? static_cast<std::size_t>(attacks[i]) : 0},
               asset.place()});
    if (!weapons) continue;
    const AssetAttack attack = read_asset_attack(loader, timeline, hits, i);
    notify.swing = Fallible<SwingSource>::from([&] { return attack.weapon; });
    notify.volume = attack.test.hit_box;
    if (attack.test.method.type != TraceMethod::Type::blend) notify.method = attack.test.method;
    montage.mesh = Fallible<MeshOffset>::from([&] {
      return MeshOffset{{}, attack.mesh.rotation, attack.mesh.scale};
    });
    std::ranges::copy(attack.test.findings, std::back_inserter(montage.findings));
  }
}

Montage read_timeline(const Loader& loader, const Setting& setting, const SkillNamed& skill_named,
                      bool weapons) {
  const auto& key = keys<MontageKeys>();
  // A misspelt key is refused even in a montage that is not used.
  std::ignore = key.clip.find(setting);
  std::ignore = key.mesh.find(setting);
  Montage montage{.loops = key.loop.of(setting), .place = setting.place()};
  for (const Setting& notify : key.notifies.value_or(setting))
    montage.notifies.push_back(read_notify(notify, skill_named));
  const auto asset = key.asset.find(setting);
  if (asset) add_asset(loader, *asset, weapons, montage);
  montage.length = asset ? key.length.value_or(setting, montage.length) : key.length.of(setting);
  montage.play_rate = key.play_rate.value_or(setting, montage.play_rate);
  return montage;
}

MeshOffset read_mesh_offset(const Setting& mesh) {
  const auto& key = keys<MeshOffsetKeys>();
  return {key.location.find(mesh), key.rotation.of(mesh), key.scale.of(mesh)};
}

}  // namespace

AnimationKeys::AnimationKeys()
    : ObjectKeys("animation"),
      montages(this, "montages", takes::either({takes::file_path().form, montage_map().form}),
               omissible,
               "The path of a montages file, or the montages themselves by the ID or the name of "
               "their skill."),
      sockets(this, "sockets", takes::map_of(takes::object(socket_keys())), omissible,
              "As in a montages file. These take the place of the file's own.") {}

const ObjectKeys& montage_file_keys() {
  return keys<MontageFileKeys>();
}

MontageLibrary::MontageLibrary(const Loader& loader, const Setting& owner, SkillNamed skill_named)
    : loader_(loader), skill_named_(std::move(skill_named)) {
  const Setting given = keys<AnimationKeys>().montages.of(owner);
  if (given.kind() == ValueKind::string) {
    const Setting file = Setting::load(loader, given.file());
    const auto& key = keys<MontageFileKeys>();
    check_version(file);
    key.check(file);
    add_montages(key.montages.of(file));
    add_sockets(key.sockets.value_or(file));
  } else {
    add_montages(montage_map().read(given));
  }
  add_sockets(keys<AnimationKeys>().sockets.value_or(owner));
}

void MontageLibrary::add_montages(std::span<const Located<Setting>> montages) {
  for (const auto& [montage, source] : montages) {
    const auto number = parse_integer(source.key());
    const std::int64_t id =
        number || !skill_named_ ? number.value_or(0) : skill_named_(source.key(), source.place());
    if (id != static_cast<int>(id) || (id <= 0 && (number || !skill_named_))) {
      source.fail(quote(source.key()) + " is not a skill ID",
                  R"(Key each montage by its skill's ID, such as "101".)");
    }
    timelines_[static_cast<int>(id)] = read_timeline(loader_, montage, skill_named_, false);
    settings_[static_cast<int>(id)] = montage;
  }
}

void MontageLibrary::add_sockets(std::span<const Located<Setting>> sockets) {
  for (const Located<Setting>& socket : sockets) {
    const std::string key = socket.source.key();
    sockets_[lower(key)] = {key.substr(key.find('/') + 1),
                            Fallible<BoneSocket>::from([&] { return read_socket(socket.value); })};
  }
}

std::optional<Montage> MontageLibrary::load(int skill) const {
  if (!timelines_.contains(skill)) return std::nullopt;
  Montage montage = timelines_.at(skill);
  if (std::ranges::count(montage.notifies, NotifyType::melee, &Notify::type) == 0) return montage;
  const auto& key = keys<MontageKeys>();
  const Setting& setting = settings_.at(skill);
  if (key.asset.in(setting)) montage = read_timeline(loader_, setting, skill_named_, true);
  montage.sockets = sockets_;
  if (key.mesh.in(setting) || !key.asset.in(setting))
    montage.mesh =
        Fallible<MeshOffset>::from([&] { return read_mesh_offset(key.mesh.section(setting)); });
  if (key.clip.in(setting))
    montage.animation =
        Fallible<AnimationPtr>::from([&] { return read_animation(loader_, key.clip.of(setting)); });
  const std::vector<Setting> notifies = key.notifies.value_or(setting);
  for (std::size_t i = 0; i < notifies.size(); ++i)
    load_weapon(loader_, notifies[i], montage.notifies[i]);
  return montage;
}

}  // namespace hitcheck
