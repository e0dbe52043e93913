#include "load/attacks/find_attacker.h"

#include "core/text.h"
#include "load/animation/name_words.h"
#include "load/animation/strikers.h"
#include "unreal/names.h"
#include "unreal/project/asset_catalog.h"

namespace hitcheck {
namespace {

bool is_pawn(const CatalogEntry& entry) {
  return entry.is_blueprint() && entry.has_component("SkeletalMeshComponent") &&
         std::ranges::any_of(entry.component_classes, [](const std::string& name) {
           return name.find("Movement") != std::string::npos &&
                  name.find("Projectile") == std::string::npos;
         });
}

bool has_all(const Rig& rig, std::span<const std::string> names) {
  return std::ranges::all_of(names,
                             [&](const std::string& name) { return rig.find(name).has_value(); });
}

Striker::Kind best_striker(const Rig& rig) {
  const std::vector<Striker> strikers = find_strikers(rig);
  return strikers.empty() ? Striker::Kind::limb
                          : std::ranges::max(strikers, {}, &Striker::kind).kind;
}

class AttackerSearch {
 public:
  AttackerSearch(const Loader& loader, const TimelinePtr& timeline,
                 std::span<const std::string> needed)
      : loader_(loader),
        timeline_(timeline),
        needed_(needed),
        catalog_(AssetCatalog::around(loader, timeline->asset->file)),
        entries_(catalog_->entries()) {
    if (const auto own = catalog_->index_of(timeline->asset->file))
      users_ = catalog_->users_of(*own, 3);
    if (const auto file =
            asset_named(loader, timeline->asset->file, timeline->asset->skeleton_path))
      skeleton_ = catalog_->index_of(*file);
  }

  /// Those that fit best.
  [[nodiscard]] std::vector<FileRef> characters(Performer performer) const {
    std::vector<FileRef> best;
    int most = 1;
    performer.weapon.reset();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (!is_pawn(entries_[index])) continue;
      performer.character = entries_[index].file;
      int score = 0;
      // A Blueprint that cannot be read is no candidate. Lint reports it.
      fault_of({}, [&] { score = fit_of(index, PlayedAsset(loader_, timeline_, performer)); });
      if (score > most) best.clear();
      if (score >= most) best.push_back(entries_[index].file);
      most = std::max(most, score);
    }
    return best;
  }

  /// `played` with the likeliest weapon that has what the hit needs.
  [[nodiscard]] std::optional<PlayedAsset> armed(const PlayedAsset& played,
                                                 const BoneSocket& socket) const {
    std::optional<PlayedAsset> best;
    std::pair<int, Striker::Kind> most{0, Striker::Kind::limb};
    for (const auto& [nearness, index] : weapons(played)) {
      if (nearness < most.first && most.second >= Striker::Kind::blade) break;
      PlayedAsset tried = played;
      if (fault_of({}, [&, at = index] { tried.hold(entries_[at].file, socket); })) continue;
      if (!needed_.empty() && has_all(tried.rig, needed_)) return tried;
      const Striker::Kind kind = best_striker(tried.rig);
      // Bounds alone say nothing of a mesh that nothing ties to this attack.
      if (!needed_.empty() || kind <= std::max(most.second, best_striker(played.rig)) ||
          (kind == Striker::Kind::mesh && nearness < 2))
        continue;
      most = {nearness, kind};
      best = std::move(tried);
    }
    return best;
  }

 private:
  [[nodiscard]] int distance_of(std::size_t index) const {
    return users_.contains(index) ? users_.at(index) : 4;
  }

  /// Through its mesh or its animation Blueprint, its own or a parent's.
  [[nodiscard]] bool uses_skeleton(const ActorClass& character) const {
    const ActorComponent* body = character.body();
    if (body == nullptr || !skeleton_) return false;
    return std::ranges::any_of(
        std::array{body->mesh_path(), member_name(body->values, "AnimClass")},
        [&](const std::string& path) {
          const auto file = asset_named(loader_, character.file(), path);
          const auto index = file ? catalog_->index_of(*file) : std::nullopt;
          return index && std::ranges::count(entries_[*index].uses, *skeleton_) > 0;
        });
  }

  [[nodiscard]] int fit_of(std::size_t index, const PlayedAsset& played) const {
    const bool fits = uses_skeleton(*played.character);
    const bool has_sockets =
        std::ranges::any_of(needed_,
                            [&](const std::string& name) {
                              const auto node = played.rig.find(name);
                              return node && !played.rig.nodes()[*node].owner.empty();
                            }) &&
        has_all(played.rig, needed_);
    const int distance = distance_of(index);
    // One whose mesh is at hand and has another skeleton plays it only if it says so itself.
    const bool has_own_mesh = played.body->class_name != "Skeleton";
    if (!fits && distance > 1 && (has_own_mesh || (distance > 2 && !has_sockets))) return 0;
    return (has_sockets ? 64 : 0) + (fits ? 16 : 0) + (distance == 1 ? 32 : (4 - distance) * 4) +
           (best_striker(played.rig) >= Striker::Kind::blade ? 2 : 0) +
           (entries_[index].used_by.empty() ? 0 : 1);
  }

  /// With how closely each is tied to the attack, the closest first.
  [[nodiscard]] std::vector<std::pair<int, std::size_t>> weapons(const PlayedAsset& played) const {
    constexpr std::size_t most = 60;
    std::set<std::size_t> owned;
    for (const FileRef& blueprint :
         played.character ? played.character->chain.blueprints : std::vector<FileRef>()) {
      if (const auto index = catalog_->index_of(blueprint))
        owned.insert(entries_[*index].uses.begin(), entries_[*index].uses.end());
    }
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      const CatalogEntry& entry = entries_[index];
      const bool is_actor = entry.is_blueprint() && !is_pawn(entry) &&
                            !entry.has_component("ProjectileMovementComponent") &&
                            (entry.has_component("StaticMeshComponent") ||
                             entry.has_component("SkeletalMeshComponent"));
      const bool is_mesh = entry.class_name == "StaticMesh" || entry.class_name == "SkeletalMesh";
      if (!is_actor && !is_mesh) continue;
      const NameWords name(entry.file.stem() + " " +
                           to_utf8(entry.file.path.parent_path().filename()));
      if (!name.has_any(words::weapon) || name.has_any("shield pickup gun rifle pistol bow arrow"))
        continue;
      ranked.emplace_back((distance_of(index) == 1 ? 8 : 0) + (owned.contains(index) ? 4 : 0) +
                              (is_actor ? 2 : 0) + (entry.used_by.empty() ? 0 : 1),
                          index);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, std::size_t>::first);
    ranked.resize(std::min(ranked.size(), most));
    return ranked;
  }

  const Loader& loader_;
  const TimelinePtr& timeline_;
  std::span<const std::string> needed_;
  std::shared_ptr<const AssetCatalog> catalog_;
  const std::vector<CatalogEntry>& entries_;
  std::map<std::size_t, int> users_;
  std::optional<std::size_t> skeleton_;
};

}  // namespace

Attacker find_attacker(const Loader& loader, const TimelinePtr& timeline, Performer given,
                       std::span<const std::string> needed, bool armed) {
  const AttackerSearch search(loader, timeline, needed);
  std::vector<std::string> others;
  for (const FileRef& file : given.character ? std::vector<FileRef>() : search.characters(given)) {
    if (given.character) others.push_back(file.stem());
    if (!given.character) given.character = file;
  }
  const PlayedAsset played(loader, timeline, given);
  const bool lacks_weapon = needed.empty()
                                ? armed && best_striker(played.rig) < Striker::Kind::trail
                                : !has_all(played.rig, needed);
  const auto with_weapon =
      !given.weapon && lacks_weapon ? search.armed(played, given.weapon_socket) : std::nullopt;
  return {with_weapon.value_or(played), others, with_weapon.has_value()};
}

}  // namespace hitcheck
