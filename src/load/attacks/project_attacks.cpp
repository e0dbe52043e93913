#include "load/attacks/project_attacks.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/wording.h"
#include "load/animation/name_words.h"
#include "load/attacks/projectile.h"
#include "unreal/project/asset_catalog.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

/// As much of Epic's starter content is, which holds no attacks.
bool is_too_old(const Finding& fault) {
  return fault.rule == rules::unsupported_asset.id &&
         fault.message.find("older") != std::string::npos;
}

void add_fault(Finding fault, const FileRef& file, std::vector<Finding>& findings) {
  fault = as_not_studied(std::move(fault), file.shown(), rules::attack_not_studied);
  if (std::ranges::none_of(findings, [&](const Finding& known) {
        return known.file == fault.file && known.message == fault.message;
      }))
    findings.push_back(std::move(fault));
}

void add_animation(const Loader& loader, const FileRef& file, const Setting& given,
                   ProjectAttacks& found) {
  TimelinePtr timeline;
  if (const auto fault = fault_of(file.place(), [&] { timeline = load_timeline(loader, file); }))
    return add_fault(*fault, file, found.findings);
  ++found.animations;
  const std::vector<RuledHit> hits = find_hits(loader, *timeline, given);
  for (std::size_t index = 0; index < hits.size(); ++index) {
    const auto fault = fault_of(file.place(), [&] {
      found.attacks.push_back({file, index, hits.size(), hits[index].is_guessed,
                               read_asset_attack(loader, timeline, hits, index)});
    });
    if (fault) add_fault(*fault, file, found.findings);
  }
  if (!hits.empty()) return;
  for (const NotifyEvent& event : timeline->notifies) add_unique(found.other_notifies, event.name);
  const NameWords name(file.stem());
  if (!timeline->asset->is_sequence() && name.has_any(words::blow) &&
      !name.has_any(words::reaction) && !keys<HitKeys>().notify.in(given))
    found.without_hits.push_back(file);
}

void add_projectile(const Loader& loader, const CatalogEntry& entry, ProjectAttacks& found) {
  const auto fault = fault_of(entry.file.place(), [&] {
    const ProjectileClass projectile = read_projectile_class(loader, entry.file);
    if (!projectile.speed || !projectile.radius) {
      throw InputError(rules::attack_not_studied, entry.file.place(),
                       fmt::format("no asset or constructor gives this projectile a {}",
                                   projectile.speed ? "collision shape" : "speed"),
                       "Run steps on this file, with --speed and --radius.");
    }
    found.projectiles.push_back(entry.file);
  });
  if (fault) add_fault(*fault, entry.file, found.findings);
}

void add_unstudied(std::span<const std::string> unread, const std::optional<Finding>& first_unread,
                   ProjectAttacks& found) {
  if (first_unread) {
    found.findings.push_back(make_finding(
        rules::attack_not_studied, {.file = first_unread->file},
        fmt::format("{}. Attacks may be among the {} that cannot be read: {}",
                    first_unread->message, counted(unread.size(), "asset"), listed(unread, 5)),
        first_unread->hint));
    if (is_too_old(*first_unread)) found.findings.back().severity = Severity::note;
  }
  if (!found.without_hits.empty()) {
    std::vector<std::string> names(found.without_hits.size());
    std::ranges::transform(found.without_hits, names.begin(), &FileRef::stem);
    found.findings.push_back(
        make_finding(rules::attack_not_studied, found.without_hits.front().place(),
                     fmt::format("not studied, since no notify there is known to be a hit: {}",
                                 listed(names, 8)),
                     "Name the hit with --notify, or run steps on one of them with --window."));
  }
}

}  // namespace

Finding as_not_studied(Finding fault, const std::string& asset, const Rule& not_studied) {
  if (fault.rule == rules::damaged_asset.id || fault.rule == rules::could_not_run.id) return fault;
  if (fault.file != asset) fault.message = fault.file + ": " + fault.message;
  return make_finding(not_studied, {.file = asset}, "not studied: " + fault.message, fault.hint);
}

ProjectAttacks find_project_attacks(const Loader& loader, const FileRef& folder,
                                    const Setting& given) {
  ProjectAttacks found;
  std::vector<std::string> unread;
  std::optional<Finding> first_unread;
  for (const FileRef& project : projects_in(folder)) {
    const auto catalog = AssetCatalog::around(loader, project);
    const std::vector<CatalogEntry>& entries = catalog->entries();
    const auto is_montage = [&](std::size_t index) {
      return entries[index].class_name == "AnimMontage";
    };
    for (const CatalogEntry& entry : entries) {
      if (!lies_in(entry.file.path, folder.path)) continue;
      if (entry.fault) unread.push_back(entry.file.stem());
      if (entry.fault && (!first_unread || is_too_old(*first_unread))) first_unread = entry.fault;
      if (entry.class_name == "AnimMontage" ||
          (is_animation_class(entry.class_name) && entry.has_notifies &&
           std::ranges::none_of(entry.used_by, is_montage)))
        add_animation(loader, entry.file, given, found);
      if (entry.is_blueprint() && entry.has_component("ProjectileMovementComponent") &&
          !keys<HitKeys>().notify.in(given))
        add_projectile(loader, entry, found);
    }
  }
  add_unstudied(unread, first_unread, found);
  return found;
}

}  // namespace hitcheck
