#include "core/setting.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/json.h"
#include "core/json_reader.h"
#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

std::vector<std::string> to_strings(const Setting::Keys& keys) {
  return {keys.begin(), keys.end()};
}

}  // namespace

Setting Setting::load(const Loader& loader, const FileRef& file) {
  return parse(loader.source(file));
}

Setting Setting::parse(const SourcePtr& source) {
  const auto document = parse_json(source).document;
  Setting root;
  root.layers_.push_back({document, document->root()});
  return root;
}

void Setting::lay(const Layer& layer) {
  if (!layer.value.is_object() || (!layers_.empty() && !value().is_container())) layers_.clear();
  layers_.push_back(layer);
}

Setting Setting::overlaid(const Setting& top) const {
  Setting result = *this;
  for (const Layer& layer : top.layers_) result.lay(layer);
  return result;
}

Place Setting::place() const {
  Place place = layers_.front().value.place();
  place.field = path_;
  return place;
}

Place Setting::place_in_text(std::size_t offset) const {
  const Source& source = value().document().source();
  const std::string_view written = source.text();
  const std::string_view text = value().text();
  std::size_t from = value().offset() + 1;
  for (std::size_t at = 0; at < offset && from + 1 < written.size();) {
    const std::size_t start = at;
    const bool is_escaped = written[from] == '\\';
    const bool needs_pair = next_code_point(text, at) > 0xFFFF;
    if (is_escaped && written[from + 1] == 'u') {
      from += needs_pair ? 12 : 6;
    } else {
      from += is_escaped ? 2 : at - start;
    }
  }
  Place place = source.place(std::min(from, written.size()));
  place.field = path_;
  return place;
}

void Setting::fail(std::string message, std::string hint) const {
  throw InputError(rules::invalid_setting, place(), std::move(message), std::move(hint));
}

std::string Setting::subject() const {
  return path_.empty() ? "the file" : path_;
}

void Setting::require(ValueKind kind, std::string_view what) const {
  if (this->kind() == kind) return;
  const Value found = layers_.front().value;
  const bool quoted_number =
      kind == ValueKind::number && found.kind() == ValueKind::string && parse_number(found.text());
  fail(fmt::format("{} must be {}, not {}", subject(), what, found.describe()),
       quoted_number ? "Remove the quotes." : fmt::format("Write {} here.", what));
}

void Setting::allow(const Keys& keys) const {
  for (const Setting& member : members()) {
    const std::string key = member.key();
    // An editor finds a file's schema by that key.
    if (std::ranges::find(keys, key) != keys.end() || (path_.empty() && key == "$schema")) continue;
    Place place = member.value().key_place();
    place.field = member.path_;
    throw InputError(rules::unknown_key, std::move(place), "unknown key " + quote(key),
                     suggest(key, to_strings(keys), 40));
  }
}

std::optional<Setting> Setting::find(std::string_view key) const {
  require(ValueKind::object, "an object");
  Setting child;
  for (const Layer& layer : layers_) {
    const Value member = layer.value.member(key);
    if (member) child.lay({layer.document, member});
    if (member && member.kind() == ValueKind::null && &layer != &layers_.front())
      child.layers_.clear();
  }
  if (child.layers_.empty()) return std::nullopt;
  child.path_ = fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key);
  return child;
}

Setting Setting::at(std::string_view key) const {
  if (auto member = find(key)) return std::move(*member);
  std::vector<std::string> present;
  for (const Setting& member : members()) present.push_back(member.key());
  const auto slip = likely_meant(key, present);
  fail(fmt::format("{} has no {}", subject(), quote(key)),
       slip ? fmt::format("Add it, unless {} is meant to be it.", quote(*slip)) : "Add it.");
}

Setting Setting::section(std::string_view key) const {
  auto member = find(key);
  return member ? std::move(*member) : parse(source_from_text("{}", std::string(key)));
}

std::vector<Setting> Setting::members() const {
  require(ValueKind::object, "an object");
  std::vector<Setting> result;
  std::set<std::string_view> listed;
  for (const Layer& layer : layers_) {
    std::set<std::string_view> in_layer;
    for (const Value member : layer.value) {
      if (!in_layer.insert(member.key()).second) {
        throw InputError(rules::invalid_setting, member.key_place(),
                         fmt::format("the key {} is given twice", quote(member.key())),
                         "Keep one of the two.");
      }
      if (!listed.insert(member.key()).second) continue;
      if (auto found = find(member.key())) result.push_back(std::move(*found));
    }
  }
  return result;
}

Setting Setting::one_of(const Keys& keys) const {
  std::optional<Setting> chosen;
  for (const std::string_view key : keys) {
    auto member = find(key);
    if (member && chosen) {
      member->fail(fmt::format("{} and {} cannot both be given", quote(chosen->key()), quote(key)),
                   "Keep one of the two.");
    }
    if (member) chosen = std::move(member);
  }
  if (!chosen) {
    fail(fmt::format("{} needs one of {}", subject(), listed(to_strings(keys))), "Add one.");
  }
  return *chosen;
}

std::vector<Setting> Setting::items(std::size_t at_least) const {
  require(ValueKind::array, "an array");
  const Layer& base = layers_.front();
  if (base.value.size() < at_least) {
    fail(fmt::format("{} needs at least {}", subject(), counted(at_least, "item")),
         "Add what is missing.");
  }
  std::vector<Setting> result;
  result.reserve(base.value.size());
  for (const Value item : base.value) {
    Setting child;
    child.layers_.push_back({base.document, item});
    child.path_ = fmt::format("{}[{}]", path_, result.size());
    result.push_back(std::move(child));
  }
  for (const Layer& layer : std::span(layers_).subspan(1)) {
    std::vector<std::string> names;
    for (const Value item : base.value) {
      const Value name = item.member("name");
      names.push_back(name ? std::string(name.text()) : std::to_string(names.size()));
    }
    for (const Value change : layer.value) {
      auto index = static_cast<std::size_t>(std::ranges::find(names, change.key()) - names.begin());
      if (index == names.size())
        index = static_cast<std::size_t>(parse_integer(change.key()).value_or(-1));
      if (index >= result.size()) {
        throw InputError(rules::unknown_key, change.key_place(),
                         fmt::format("{} has no item {}", subject(), quote(change.key())),
                         suggest(change.key(), names));
      }
      result[index].lay({layer.document, change});
    }
  }
  return result;
}

std::vector<Setting> Setting::one_or_more() const {
  return kind() == ValueKind::array ? items(1) : std::vector{*this};
}

std::vector<Setting> Setting::items_of(std::string_view key) const {
  const auto member = find(key);
  return member ? member->items() : std::vector<Setting>();
}

std::vector<double> Setting::numbers(std::size_t count, std::string_view form,
                                     Bounds bounds) const {
  require(ValueKind::array, form);
  std::vector<double> result;
  for (const Setting& item : items()) result.push_back(item.number(bounds));
  if (result.size() != count) {
    fail(fmt::format("{} must have {} numbers, not {}", subject(), count, result.size()),
         fmt::format("Write it as {}, with a point for decimals.", form));
  }
  return result;
}

double Setting::number(Bounds bounds) const {
  require(ValueKind::number, "a number");
  const double number = *parse_number(value().text());
  std::string limit;
  if (number > bounds.high) {
    limit = "at most " + shortest(bounds.high);
  } else if (bounds.above_low ? number <= bounds.low : number < bounds.low) {
    limit = (bounds.above_low ? "above " : "at least ") + shortest(bounds.low);
  } else {
    return number;
  }
  fail(fmt::format("{} must be {}, not {}", subject(), limit, value().describe()),
       fmt::format("Give a number that is {}.", limit));
}

int Setting::integer(Bounds bounds) const {
  const double whole = number(bounds);
  if (whole != std::floor(whole)) {
    fail(fmt::format("{} must be a whole number, not {}", subject(), value().describe()),
         "Round it.");
  }
  return static_cast<int>(whole);
}

bool Setting::boolean() const {
  require(ValueKind::boolean, "true or false");
  return value().text() == "true";
}

std::string Setting::text() const {
  require(ValueKind::string, "text in quotes");
  return std::string(value().text());
}

int Setting::integer_or(std::string_view key, int fallback, Bounds bounds) const {
  const auto member = find(key);
  return member ? member->integer(bounds) : fallback;
}

bool Setting::boolean_or(std::string_view key, bool fallback) const {
  const auto member = find(key);
  return member ? member->boolean() : fallback;
}

std::string Setting::text_or(std::string_view key, std::string_view fallback) const {
  const auto member = find(key);
  return member ? member->text() : std::string(fallback);
}

std::size_t Setting::index_in(std::span<const std::string> names, std::string_view what) const {
  const std::string name = text();
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    fail(fmt::format("unknown {} {}", what, quote(name)), suggest(name, names));
  return static_cast<std::size_t>(found - names.begin());
}

FileRef Setting::file() const {
  FileRef file = written_in().beside(text());
  if (!is_file(file.path)) {
    throw InputError(rules::unreadable_file, place(), "there is no file " + quote(text()),
                     (is_folder(file.path) ? "That is a folder." : missing_file_hint(file.path)) +
                         " A path is relative to the file that it is written in.");
  }

  return file;
}

Json Setting::to_json() const {
  switch (kind()) {
    case ValueKind::boolean:
      return boolean();
    case ValueKind::number:
      return parse_number(value().text());
    case ValueKind::string:
      return text();
    case ValueKind::array:
      return json_array(items(), [](const Setting& item) { return item.to_json(); });
    case ValueKind::object: {
      Json result = Json::object();
      for (const Setting& member : members()) add_member(result, member.key(), member.to_json());
      return result;
    }
    default:
      return {};
  }
}

std::string UniqueNames::read(const Setting& setting) {
  std::string name = setting.text();
  if (name.empty()) setting.fail("the name is empty", "Results are listed by name, so give one.");
  if (!taken_.insert(name).second) {
    setting.fail(fmt::format("the name {} is used twice", quote(name)),
                 "Results are listed by name, so give each its own.");
  }
  return name;
}

int check_version(const Setting& file, int newest) {
  const auto given = file.find("version");
  if (!given || given->kind() == ValueKind::null) return 1;
  const int version = given->integer({.low = 1});
  if (version <= newest) return version;
  given->fail(fmt::format("the file is in format version {}, which is too new: this hitcheck reads "
                          "up to version {}",
                          version, newest),
              "Update hitcheck if a newer one wrote the file. Otherwise correct the number.");
}

}  // namespace hitcheck
