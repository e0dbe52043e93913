#include "lint/sense/sheet.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "lint/sense/words.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

template <class Before>
void rank(std::array<Amount, 2>& best, double number, const Field& owner, Value value,
          Before before) {
  if (best[1].field && !before(number, best[1].number)) return;
  best[1] = {number, owner.to(value)};
  if (!best[0].field || before(number, best[0].number)) std::swap(best[0], best[1]);
}

class SheetSurvey {
 public:
  SheetSurvey(Sheet& sheet, const std::function<bool(const SheetColumn&)>& keeps)
      : sheet_(sheet), keeps_(keeps) {}

  void add(const Table& table) {
    // Each table has ids of its own for its keys.
    for (Node& node : nodes_) node.by_key.clear();
    for (const Row& row : table.rows()) add_members({table, row}, nodes_.front());
  }

 private:
  struct Node {
    SheetColumn* column = nullptr;
    std::map<std::string, Node*> by_name;
    std::vector<Node*> by_key;
    std::string_view last_text;  ///< Neighbouring rows often agree, and then need no second parse.
    double last_number = 0;
  };

  Node& child(Node& parent, std::string_view name) {
    Node*& node = parent.by_name[field_key(name)];
    if (node != nullptr) return *node;
    const SheetColumn* above = parent.column;
    const bool is_entry = name == "*" || name == "@keys";
    SheetColumn& column = sheet_.columns.emplace_back(SheetColumn{
        .path = above == nullptr ? std::string(name) : fmt::format("{}.{}", above->path, name),
        .words = is_entry || (above != nullptr && name == "Value") ? above->words : words_of(name),
        .is_single = above == nullptr || (above->is_single && !is_entry),
        .holds_keys = name == "@keys"});
    column.keeps_cells = keeps_(column);
    return *(node = &nodes_.emplace_back(Node{&column}));
  }

  /// Text does not tell a map from a struct, but no field starts with a digit, and no struct has so
  /// many.
  static bool is_map(const Field& owner, const Node& node) {
    constexpr std::size_t most_fields = 500;
    if (node.column == nullptr || owner.value().size() == 0) return false;
    if (owner.stored()) return owner.stored() == Stored::map;
    const std::string_view key = (*owner.value().begin()).key();
    return key.empty() || is_digit(key.front()) || node.by_name.size() > most_fields;
  }

  void add_members(const Field& owner, Node& node) {
    if (is_map(owner, node)) return add_entries(owner, node);
    // A vector holds neither amounts nor names.
    if (node.column != nullptr && owner.value().size() > 0 && (*owner.value().begin()).key() == "X")
      return;
    for (const Value member : owner.value()) {
      if (member.key_id() >= node.by_key.size()) node.by_key.resize(member.key_id() + 1);
      Node*& inner = node.by_key[member.key_id()];
      if (inner == nullptr) inner = &child(node, member.key());
      if (member != owner.row().key) add_value(owner, member, *inner);
    }
  }

  void add_entries(const Field& map, Node& node) {
    SheetColumn& keys = *child(node, "@keys").column;
    Node& values = child(node, "*");
    for (const Value entry : map.value()) {
      if (keys.keeps_cells) keys.cells.push_back(map.to(entry));
      add_value(map, entry, values);
    }
  }

  void add_value(const Field& owner, Value value, Node& node) {
    SheetColumn& column = *node.column;
    if (value.is_object()) return add_members(owner.to(value), node);
    if (value.is_array()) {
      column.is_single = false;
      for (const Value item : value) add_value(owner, item, node);
      return;
    }
    const std::string_view text = value.text();
    if (text.empty() || value.kind() < ValueKind::number || (text.size() == 1 && text[0] == '0'))
      return;
    const bool is_word = is_letter(text.front()) || text.front() == '/';
    if (!is_word && std::exchange(node.last_text, text) != text)
      node.last_number = as_number(value).value_or(NAN);
    const double number = is_word ? NAN : node.last_number;
    if (number > 0) {
      ++column.positives;
      rank(column.highest, number, owner, value, std::greater());
      rank(column.lowest, number, owner, value, std::less());
    }
    if (number < 0 && column.negatives.size() < most_negatives)
      column.negatives.push_back({number, owner.to(value)});
    if (column.keeps_cells && number != 0 && number != -1 && !is_none(trim(text)))
      column.cells.push_back(owner.to(value));
  }

  static constexpr std::size_t most_negatives = 1000;

  Sheet& sheet_;
  const std::function<bool(const SheetColumn&)>& keeps_;
  std::deque<Node> nodes_{1};
};

}  // namespace

std::vector<Field> Sheet::rows() const {
  std::vector<Field> all;
  for (const LintedTable* entry : tables) {
    for (const Row& row : entry->table->rows()) all.emplace_back(*entry->table, row);
  }
  return all;
}

const SheetColumn* Sheet::column_for(ColumnRole role) const {
  const auto found = std::ranges::find(columns, role, &SheetColumn::role);
  return found == columns.end() ? nullptr : &*found;
}

bool Sheet::is_left_to_team(const SheetColumn& column) const {
  return first().ruled_fields.contains(field_key(column.path));
}

std::vector<Sheet> sheets_of(const ProjectTables& tables) {
  std::vector<Sheet> sheets;
  std::map<std::string, std::size_t> by_class;
  for (LintedTable* entry : tables) {
    if (!entry->counts() || entry->table->kind == DataKind::curve_table) continue;
    const Table& table = *entry->table;
    const std::size_t at =
        table.kind == DataKind::data_asset
            ? by_class.try_emplace(table.declared_struct(), sheets.size()).first->second
            : sheets.size();
    if (at == sheets.size())
      sheets.push_back({.subject = subject_of(table.is_object() ? table.declared_struct()
                                                                : entry->file.stem())});
    sheets[at].tables.push_back(entry);
  }
  return sheets;
}

void survey_sheet(Sheet& sheet, const std::function<bool(const SheetColumn&)>& keeps) {
  SheetSurvey survey(sheet, keeps);
  for (const LintedTable* entry : sheet.tables) survey.add(*entry->table);
}

}  // namespace hitcheck::linting
