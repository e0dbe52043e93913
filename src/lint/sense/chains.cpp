#include "lint/sense/chains.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "lint/sense/column_roles.h"
#include "lint/sense/row_keys.h"
#include "lint/sense/words.h"
#include "lint/shared_rules.h"

namespace hitcheck::linting {
namespace {

struct Link {
  Field cell;
  const Row* to;
};

using Links = std::unordered_map<const Row*, std::vector<Link>>;

/// Depth-first search with a stack of its own. `report` gets the rows of each loop, and the link
/// that closes it.
void find_loops(std::span<const Field> rows, Links& links,
                const std::function<void(std::span<const Row* const>, const Link&)>& report) {
  constexpr std::size_t done = std::numeric_limits<std::size_t>::max();
  std::unordered_map<const Row*, std::size_t> depths;
  for (const Field& start : rows) {
    if (!depths.try_emplace(&start.row(), 0).second) continue;
    for (std::vector<const Row*> way{&start.row()}; !way.empty();) {
      std::vector<Link>& left = links[way.back()];
      if (left.empty()) {
        depths[way.back()] = done;
        way.pop_back();
        continue;
      }
      const Link link = left.back();
      left.pop_back();
      const auto [depth, is_new] = depths.try_emplace(link.to, way.size());
      if (is_new) way.push_back(link.to);
      if (!is_new && depth->second != done) report(std::span(way).subspan(depth->second), link);
    }
  }
}

}  // namespace

void check_chain(const Sheet& sheet, const SheetColumn& column, TableSet& set) {
  const RowKeys keys(sheet, true, sheet.column_for(ColumnRole::id));
  Hinter hinter;
  Links links;
  for (const Field& cell : column.cells) {
    const std::string_view text = column.text_of(cell);
    if (const Row* next = keys.find(text)) {
      links[&cell.row()].push_back({cell, next});
    } else if (!sheet.is_left_to_team(column) && !equal_ignoring_case(text, "End")) {
      set.report(cell, role_finding(rules::dangling_reference, column, cell,
                                    fmt::format("{} is {}, which is no row or ID here", cell.path(),
                                                quote(text)),
                                    hinter(text, keys.spellings())));
    }
  }
  // Where the player chooses the way, or the rows are places, a loop is the design.
  const bool may_loop =
      !names_prerequisites(column) &&
      (!column.is_single ||
       has_word(sheet.subject, {"dialog", "dialogue", "conversation", "waypoint", "patrol", "area",
                                "room", "zone", "map", "weather"}));
  if (may_loop && !column.is_given) return;
  find_loops(sheet.rows(), links, [&](std::span<const Row* const> loop, const Link& last) {
    constexpr std::size_t most_shown = 12;
    std::vector<std::string> names;
    for (const Row* row : loop.first(std::min(loop.size(), most_shown))) names.push_back(row->name);
    names.push_back(loop.size() > most_shown ? "…" : last.to->name);
    set.report(last.cell, role_finding(rules::skill_chain_cycle, column, last.cell,
                                       "this chain never ends: " + join(names, " → "),
                                       fmt::format("Clear {} in its last row.", column.path)));
  });
}

}  // namespace hitcheck::linting
