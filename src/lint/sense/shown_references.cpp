#include "lint/sense/shown_references.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/numbers.h"
#include "lint/sense/words.h"
#include "lint/value_key.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

/// `research` for `RequiredResearchIds`, and `item` for `Items.Id`.
std::string noun_of(const SheetColumn& column) {
  const std::vector<std::string> words =
      words_of(column.path.substr(0, column.path.rfind(".@keys")));
  const auto noun = std::find_if(words.rbegin(), words.rend(), [](const std::string& word) {
    return !has_word({&word, 1}, {"id", "row", "key", "name", "list"});
  });
  return noun == words.rend() ? "" : *noun;
}

class ReferenceSearch {
 public:
  ReferenceSearch(std::span<const Sheet> sheets, bool by_values) {
    for (const Sheet& sheet : sheets) {
      if (sheet.first().table->kind == DataKind::blueprint || sheet.first().is_unused) continue;
      if (!sheet.subject.empty()) by_noun_[sheet.subject.back()].push_back(&sheet);
      for (const Field& row : by_values ? sheet.rows() : std::vector<Field>()) {
        if (!parse_number(row.row().name))
          by_row_[value_key(imported_name(row.row().name))].push_back(&sheet);
      }
    }
  }

  std::optional<ShownReference> find(const Sheet& sheet, const SheetColumn& column) {
    std::vector<ShownReference> trials;
    const auto try_against = [&](const Sheet* target, bool is_named) {
      for (const SheetColumn* id :
           std::set<const SheetColumn*>{nullptr, target->column_for(ColumnRole::id)}) {
        ShownReference trial{&sheet, &column, target, id, keys_of(*target, id), {}, is_named};
        trial.share = trial.keys->share_of(column);
        if (is_borne_out(trial)) trials.push_back(std::move(trial));
      }
    };
    constexpr std::size_t most_tried = 16;
    const std::vector<const Sheet*>& namesakes = by_noun_[noun_of(column)];
    for (const Sheet* target : std::span(namesakes).first(std::min(namesakes.size(), most_tried)))
      try_against(target, true);
    // Several tables may share the rows out among them, and then none is the one.
    if (spans_several(trials, column)) return std::nullopt;
    if (const Sheet* target = trials.empty() ? holding_most(column) : nullptr)
      try_against(target, false);
    const auto best = std::ranges::max_element(trials, {}, [](const ShownReference& trial) {
      return std::pair(trial.share.found, -std::ssize(trial.to->subject));
    });
    return best == trials.end() ? std::nullopt : std::optional(*best);
  }

 private:
  static bool is_borne_out(const ShownReference& trial) {
    const auto [found, all, found_words] = trial.share;
    // A column that repeats its own row's name refers to nothing.
    const auto is_own = [&](const Field& cell) {
      return trial.keys->find(trial.column->text_of(cell)) == &cell.row();
    };
    if (2 * std::ranges::count_if(trial.column->cells, is_own) > std::ssize(trial.column->cells))
      return false;
    if (!trial.is_named) return found_words >= 2 && 4 * found_words >= 3 * all;
    if (!trial.column->words.empty() && trial.column->words.back() == "id")
      return found_words > 0 || 2 * found >= all;
    // A name may be one to show, and resemble the names of rows.
    return trial.from != trial.to && found_words > 0 && 4 * found >= 3 * all;
  }

  static bool spans_several(std::span<const ShownReference> trials, const SheetColumn& column) {
    const auto is_found = [&](const Field& cell) {
      return std::ranges::any_of(trials, [&](const ShownReference& trial) {
        return trial.keys->find(column.text_of(cell)) != nullptr;
      });
    };
    std::set<std::string_view> found;
    for (const Field& cell :
         trials.size() > 1 ? std::span(column.cells) : std::span<const Field>()) {
      if (is_found(cell)) found.insert(column.text_of(cell));
    }
    return trials.size() > 1 && std::ranges::all_of(trials, [&](const ShownReference& trial) {
             return trial.share.found < found.size();
           });
  }

  /// Of those with equally many of the column's values, the first.
  const Sheet* holding_most(const SheetColumn& column) {
    constexpr std::size_t sample = 200;
    std::set<std::string> keys;
    for (auto cell = column.cells.begin();
         cell != column.cells.end() && keys.size() < sample && !by_row_.empty(); ++cell)
      keys.insert(value_key(imported_name(column.text_of(*cell))));
    std::map<const Sheet*, std::size_t> counts;
    for (const std::string& key : keys) {
      const auto found = by_row_.find(key);
      for (const Sheet* target :
           found == by_row_.end()
               ? std::span<const Sheet* const>()
               : std::span(found->second).first(std::min(found->second.size(), sample)))
        ++counts[target];
    }
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return most == counts.end() ? nullptr : most->first;
  }

  std::shared_ptr<const RowKeys> keys_of(const Sheet& sheet, const SheetColumn* id) {
    std::shared_ptr<const RowKeys>& keys = keys_[{&sheet, id}];
    if (!keys) keys = std::make_shared<const RowKeys>(sheet, id == nullptr, id);
    return keys;
  }

  std::map<std::string, std::vector<const Sheet*>> by_noun_;
  std::unordered_map<std::string, std::vector<const Sheet*>> by_row_;
  std::map<std::pair<const Sheet*, const SheetColumn*>, std::shared_ptr<const RowKeys>> keys_;
};

}  // namespace

std::vector<ShownReference> shown_references(std::span<const Sheet> sheets, bool by_values) {
  ReferenceSearch search(sheets, by_values);
  std::vector<ShownReference> references;
  for (const Sheet& sheet : sheets) {
    for (const SheetColumn& column : sheet.columns) {
      // A row handle names its own table.
      if (column.cells.empty() || column.role == ColumnRole::id ||
          column.path.ends_with(".RowName") || (column.is_given && column.role == ColumnRole::none))
        continue;
      if (auto found = search.find(sheet, column)) references.push_back(std::move(*found));
    }
  }
  return references;
}

}  // namespace hitcheck::linting
