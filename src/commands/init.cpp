#include <algorithm>

#include <fmt/core.h>

#include "commands/answer.h"
#include "commands/example.h"
#include "commands/flag_scenario.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "lint/starter_config.h"
#include "load/animation/socket_tracks.h"
#include "load/attacks/propose_hits.h"
#include "load/drafts/draft_combat.h"
#include "load/game/skill_table.h"
#include "load/montages/draft_montages.h"

namespace hitcheck {
namespace {

void refuse_existing(const fs::path& path) {
  if (is_file(path))
    throw InputError(rules::unwritable_file, {.file = to_utf8(path)}, "this file exists already",
                     "Edit it, or remove it first.");
}

Answer write_new(const fs::path& path, const std::string& content, const std::string& advice) {
  const std::string name = to_utf8(path);
  refuse_existing(path);
  write_whole(path, content);
  return {Json::object({{"version", format_version}, {"written", name}}),
          fmt::format("Wrote {}. {}\n", printable(name), advice)};
}

std::optional<CombatDraft> combat_draft(const linting::TableSet& set, const fs::path& folder) {
  std::vector<TablePtr> tables;
  for (const linting::LintedTable& entry : set.tables) {
    if (entry.counts()) tables.push_back(entry.table);
  }
  return draft_combat(set.loader, survey_combat(tables), folder);
}

Answer init_combat(const std::optional<CombatDraft>& draft, const fs::path& folder) {
  const fs::path duel = within(folder, "duel.json");
  if (!draft)
    throw InputError(rules::bad_argument, {.file = to_utf8(folder)},
                     "no table or asset here has a column that looks like damage",
                     "hitcheck lint says whether the assets can be read; Git LFS pointers need "
                     "`git lfs pull`. Or write the profile by hand, as docs/formulas.md shows.");
  refuse_existing(duel);
  Answer answer =
      write_new(within(folder, drafted_profile), draft->profile,
                printable(fmt::format(
                    "Its formula and timings are guesses. Correct them, then run: hitcheck run {}",
                    to_utf8(duel))));
  write_whole(duel, draft->duel);
  return answer;
}

Answer init_montages(const InitOptions& options, const fs::path& folder) {
  std::vector<Flag> flags{{"--table", "table", to_utf8(options.table)}};
  if (!options.profile.empty()) flags.push_back({"--profile", "profile", to_utf8(options.profile)});
  const Loader loader;
  const Setting given = flag_scenario("", "{}", flags, {}).setting;
  Profile profile = Profile::named_by(loader, given, reference_game);
  profile.encoding = options.project.encoding;
  const SkillTable table(loader, given.at("table"), profile);
  const std::vector<SkillRow> skills = table.all();
  if (std::ranges::none_of(skills, &SkillRow::is_melee))
    given.at("table").fail("the table has no melee skill",
                           "Describe its classes in a profile, and name that with --profile.");
  const FileRef animation = FileRef::from_argument(options.animation);
  const auto scene = load_animation(loader, animation);
  if (scene->clips.empty() || scene->nodes.empty())
    throw InputError(rules::bad_asset, animation.place(), "the file holds no animation",
                     "Export it with its animations.");
  const fs::path path = within(folder, "montages.json");
  return write_new(path,
                   draft_montages(skills, *scene,
                                  to_utf8(animation.path.lexically_proximate(normal_path(folder)))),
                   printable(fmt::format("Its clips, windows and sockets are guesses. Correct "
                                         "them, then run: hitcheck steps --table {} --montages {}",
                                         to_utf8(options.table), to_utf8(path))));
}

}  // namespace

Answer init(const InitOptions& options) {
  const LintOptions& project = options.project;
  const fs::path given = project.paths.empty() ? fs::path(".") : project.paths.front();
  if (options.example) return write_example(given);
  const FileRef folder = FileRef::from_argument(given, given);
  if (!is_folder(folder.path))
    throw InputError(rules::bad_argument, {.file = to_utf8(given)}, "this is not a folder",
                     "Name the repository's folder.");
  if (!options.table.empty()) return init_montages(options, given);
  const Loader loader;
  const linting::Config config = linting::load_config(loader, project, {});
  const linting::TableSet set(loader, {&folder, 1}, config, resolve_jobs(project.jobs));
  const auto draft = combat_draft(set, folder.path);
  if (options.combat) return init_combat(draft, given);
  const auto count = std::ranges::count_if(set.tables, [](const linting::LintedTable& entry) {
    return entry.counts() && !entry.table->is_object();
  });
  return write_new(
      within(given, linting::config_name),
      linting::starter_config(set, folder.path, config, propose_hits(loader, folder)),
      fmt::format("It covers {}. Look it over, then run: hitcheck lint {}{}",
                  counted(static_cast<std::size_t>(count), "table"), printable(to_utf8(given)),
                  draft ? "\nIt has tables with damage. To draft a profile and a duel from them, "
                          "run: hitcheck init --combat " +
                              printable(to_utf8(given))
                        : ""));
}

}  // namespace hitcheck
