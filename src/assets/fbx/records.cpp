#include "assets/fbx/records.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::fbx {

const Record* Record::find(std::string_view child) const {
  const auto found = std::ranges::find(children, child, &Record::name);
  return found == children.end() ? nullptr : &*found;
}

std::optional<Value> RecordFile::value(const Record& record, std::size_t index) const {
  std::string_view rest = record.values;
  std::optional<Value> found = next_value(rest);
  for (; found && index > 0; --index) found = next_value(rest);
  return found;
}

std::string_view RecordFile::text(const Record& record, std::size_t index) const {
  const auto found = value(record, index);
  return found && found->kind == Value::Kind::text ? found->text : std::string_view();
}

double RecordFile::number(const Record& record, std::size_t index) const {
  const auto found = value(record, index);
  if (!found || !found->is_number() || !std::isfinite(found->real)) {
    fail(record,
         fmt::format("value {} of {} is not a finite number", index + 1, quote(record.name)));
  }
  return found->real;
}

std::optional<double> RecordFile::number_in(const Record& record, std::string_view child) const {
  const Record* found = record.find(child);
  return found == nullptr ? std::nullopt : std::optional(number(*found, 0));
}

const Record& RecordFile::child(const Record& record, std::string_view name) const {
  const Record* found = record.find(name);
  if (found == nullptr) {
    fail(record,
         fmt::format("{} has no {}", &record == &root_ ? "the file" : quote(record.name), name));
  }
  return *found;
}

Record& RecordFile::add_child(Record& parent, std::size_t depth, const char* at) {
  constexpr std::size_t deepest = 32;
  constexpr std::size_t most_records = 8'000'000;
  if (depth > deepest) fail_at(at, fmt::format("records are nested more than {} deep", deepest));
  if (++records_ > most_records)
    fail_at(at, fmt::format("there are more than {} records", most_records));
  return parent.children.emplace_back();
}

void RecordFile::set_version(double version, const Place& place) {
  if (!(version >= 6000 && version < 8000)) {
    throw InputError(
        rules::bad_asset, place,
        fmt::format("the file is FBX {}, and hitcheck reads 6100 to 7700", shortest(version)),
        "Export it again, with a version from FBX 2011 to FBX 2020.");
  }
  version_ = static_cast<int>(version);
}

}  // namespace hitcheck::fbx
