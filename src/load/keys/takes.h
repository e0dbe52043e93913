// The types that a key can take.
#pragma once

#include <algorithm>

#include "geometry/extent.h"
#include "geometry/rotation.h"
#include "load/keys/key.h"

namespace hitcheck {

/// A value, and the text that it was read from.
template <class Value>
struct Located {
  Value value;
  Setting source;
};

namespace takes {

KeyType<bool> boolean();
KeyType<int> integer(Bounds bounds = {});
KeyType<double> number(Bounds bounds = {}, std::string_view unit = {});
inline KeyType<double> centimetres(Bounds bounds = {}) {
  return number(bounds, "cm");
}
inline KeyType<double> seconds(Bounds bounds = {}) {
  return number(bounds, "s");
}
inline KeyType<double> degrees(Bounds bounds = {}) {
  return number(bounds, "degrees");
}
/// `label` says what the text names, such as `bone's name`.
KeyType<std::string> text(std::string_view label = "text");
/// Of a file that exists.
KeyType<FileRef> file_path();

/// `label` shows the two numbers, as in `[low, high]`.
KeyType<Vec2> pair(std::string_view label, std::string_view unit = {}, Bounds bounds = {});
KeyType<Interval> interval(std::string_view label, std::string_view unit = {}, Bounds bounds = {});
KeyType<Vec3> vector(std::string_view unit = "cm", Bounds bounds = {});
KeyType<Rotator> rotator(std::string_view unit = "degrees", Bounds bounds = {});
/// One factor or three, none of them 0.
KeyType<Vec3> scale();
/// `[x0, y0, x1, y1]`: any two opposite corners.
KeyType<Rect> area();
/// `[low, high]`, widened by a hair for levels that are stored as 32-bit floats.
KeyType<Interval> heights();

/// Reading it checks its keys' names. The caller reads their values.
KeyType<Setting> object(const ObjectKeys& declared);
/// An object that is laid over another. The caller checks its keys.
KeyType<Setting> overlay(const ObjectKeys& declared);
/// The caller tells them apart, and reads the value with the one that fits.
KeyType<Setting> either(std::vector<ValueForm> forms);
KeyType<Setting> anything();

/// One of `words`. `what` names the kind of thing, for the error.
KeyType<std::string> word(Words words, std::string_view what);

/// The `value` of the entry of `choices` whose `name` is the text. `choices` must last.
template <class Range>
auto choice(const Range& choices, std::string_view what) {
  using Choice = decltype(choices[0].value);
  return KeyType<Choice>{
      word(names_of(choices), what).form,
      [&choices, what](const Setting& setting) { return setting.choice(choices, what).value; },
      [&choices](const Choice& value) {
        return '"' + std::string(std::ranges::find(choices, value, &Named<Choice>::value)->name) +
               '"';
      }};
}

template <class Value>
KeyType<Located<Value>> located(const KeyType<Value>& type) {
  return {type.form, [read = type.read](const Setting& setting) {
            return Located<Value>{read(setting), setting};
          }};
}

/// The parts of the templates below that do not depend on the type.
namespace detail {
ValueForm collection(ValueForm::Kind kind, const ValueForm& item, std::size_t least = 0);
std::string json_list(std::span<const std::string> items);
/// The items of a list, or a lone value. Throws InputError if there are more than `most`.
std::vector<Setting> up_to(std::size_t most, const Setting& list);
/// Throws InputError for any other word.
bool is_auto(const Setting& setting, const ValueForm& otherwise);

template <class Value>
std::vector<Value> read_each(const KeyType<Value>& item, const std::vector<Setting>& settings) {
  std::vector<Value> values;
  values.reserve(settings.size());
  for (const Setting& setting : settings) values.push_back(item.read(setting));
  return values;
}
}  // namespace detail

template <class Value>
KeyType<std::vector<Value>> list_of(const KeyType<Value>& item, std::size_t least = 0) {
  return {detail::collection(ValueForm::Kind::list, item.form, least),
          [item, least](const Setting& list) { return detail::read_each(item, list.items(least)); },
          [show = item.show](const std::vector<Value>& values) {
            std::vector<std::string> items(values.size());
            std::ranges::transform(values, items.begin(), show);
            return detail::json_list(items);
          }};
}

/// A list, or one item alone.
template <class Value>
KeyType<std::vector<Value>> one_or_more(const KeyType<Value>& item,
                                        std::size_t most = ValueForm().most) {
  KeyType<std::vector<Value>> type = list_of(item, 1);
  type.form.most = most;
  type.form = either({item.form, type.form}).form;
  type.read = [item, most](const Setting& list) {
    return detail::read_each(item, detail::up_to(most, list));
  };
  return type;
}

/// An object whose keys the user chooses, from among `names` if there are any. A member's key is
/// that of its `source`.
template <class Value>
KeyType<std::vector<Located<Value>>> map_of(const KeyType<Value>& item, const Words& names = {}) {
  ValueForm form = detail::collection(ValueForm::Kind::map, item.form);
  form.words = names;
  return {form, [member = located(item), names](const Setting& map) {
            if (!names.empty()) map.allow(names);
            return detail::read_each(member, map.members());
          }};
}

/// Nothing for the word `"auto"`.
template <class Value>
KeyType<std::optional<Value>> or_auto(const KeyType<Value>& type) {
  return {either({type.form, word({"auto"}, "word").form}).form, [type](const Setting& setting) {
            return detail::is_auto(setting, type.form) ? std::nullopt
                                                       : std::optional(type.read(setting));
          }};
}

/// Nothing for `null`.
template <class Value>
KeyType<std::optional<Value>> or_null(const KeyType<Value>& type) {
  return {either({type.form, {ValueForm::Kind::null}}).form,
          [read = type.read](const Setting& setting) {
            return setting.kind() == ValueKind::null
                       ? std::nullopt
                       : std::optional<Value>(std::in_place, read(setting));
          }};
}

}  // namespace takes

}  // namespace hitcheck
