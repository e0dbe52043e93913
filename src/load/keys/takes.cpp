#include "load/keys/takes.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::takes {
namespace {

using Kind = ValueForm::Kind;

std::string json_numbers(std::initializer_list<double> numbers) {
  std::vector<std::string> items(numbers.size());
  std::ranges::transform(numbers, items.begin(), shortest);
  return detail::json_list(items);
}

/// `make` gets exactly `count` numbers.
template <class Value>
KeyType<Value> tuple(std::size_t count, std::string_view label, std::string_view unit,
                     Bounds bounds, Value (*make)(const std::vector<double>&)) {
  return {{.kind = Kind::tuple,
           .label = label,
           .unit = unit,
           .bounds = bounds,
           .least = count,
           .most = count},
          [=](const Setting& setting) { return make(setting.numbers(count, label, bounds)); }};
}

Setting as_written(const Setting& setting) {
  return setting;
}

}  // namespace

KeyType<bool> boolean() {
  return {{Kind::boolean}, &Setting::boolean, [](bool value) { return value ? "true" : "false"; }};
}

KeyType<int> integer(Bounds bounds) {
  return {{.kind = Kind::integer, .bounds = bounds},
          [=](const Setting& setting) { return setting.integer(bounds); },
          [](int value) { return std::to_string(value); }};
}

KeyType<double> number(Bounds bounds, std::string_view unit) {
  return {{.kind = Kind::number, .unit = unit, .bounds = bounds},
          [=](const Setting& setting) { return setting.number(bounds); },
          shortest};
}

KeyType<std::string> text(std::string_view label) {
  return {{Kind::text, label}, &Setting::text, quote};
}

KeyType<FileRef> file_path() {
  return {{Kind::text, "path"}, &Setting::file};
}

KeyType<Vec2> pair(std::string_view label, std::string_view unit, Bounds bounds) {
  KeyType<Vec2> type = tuple<Vec2>(2, label, unit, bounds, [](const auto& at) {
    return Vec2{at[0], at[1]};
  });
  type.show = [](Vec2 value) { return json_numbers({value.x, value.y}); };
  return type;
}

KeyType<Interval> interval(std::string_view label, std::string_view unit, Bounds bounds) {
  KeyType<Interval> type = tuple<Interval>(2, label, unit, bounds, [](const auto& at) {
    return Interval{at[0], at[1]};
  });
  type.show = [](Interval value) { return json_numbers({value.low, value.high}); };
  return type;
}

KeyType<Vec3> vector(std::string_view unit, Bounds bounds) {
  KeyType<Vec3> type = tuple<Vec3>(3, "[x, y, z]", unit, bounds, [](const auto& at) {
    return Vec3{at[0], at[1], at[2]};
  });
  type.show = [](Vec3 value) { return json_numbers({value.x, value.y, value.z}); };
  return type;
}

KeyType<Rotator> rotator(std::string_view unit, Bounds bounds) {
  KeyType<Rotator> type = tuple<Rotator>(3, "[pitch, yaw, roll]", unit, bounds, [](const auto& at) {
    return Rotator{at[0], at[1], at[2]};
  });
  type.show = [](Rotator value) { return json_numbers({value.pitch, value.yaw, value.roll}); };
  return type;
}

KeyType<Vec3> scale() {
  KeyType<Vec3> type = vector({});
  type.form = either({number().form, type.form}).form;
  type.read = [three = type.read](const Setting& setting) {
    const Vec3 factors =
        setting.kind() == ValueKind::array ? three(setting) : Vec3{1, 1, 1} * setting.number();
    if (std::min({std::abs(factors.x), std::abs(factors.y), std::abs(factors.z)}) < 1e-6)
      setting.fail("a scale of 0 leaves nothing of the shape", "Use 1 to keep the size.");
    return factors;
  };
  return type;
}

KeyType<Rect> area() {
  return tuple<Rect>(4, "[x0, y0, x1, y1]", "cm", {}, [](const auto& at) {
    return Rect::around(std::array{Vec2{at[0], at[1]}, Vec2{at[2], at[3]}});
  });
}

KeyType<Interval> heights() {
  return tuple<Interval>(2, "[low, high]", "cm", {}, [](const auto& at) {
    return Interval{at[0] - 1e-3, at[1] + 1e-3};
  });
}

KeyType<Setting> object(const ObjectKeys& declared) {
  return {{.kind = Kind::object, .object = &declared}, [&declared](const Setting& setting) {
            declared.check(setting);
            return setting;
          }};
}

KeyType<Setting> overlay(const ObjectKeys& declared) {
  return {{.kind = Kind::object, .object = &declared, .is_overlay = true}, as_written};
}

KeyType<Setting> either(std::vector<ValueForm> forms) {
  return {{.kind = Kind::either, .parts = std::move(forms)}, as_written};
}

KeyType<Setting> anything() {
  return {{}, as_written};
}

KeyType<std::string> word(Words words, std::string_view what) {
  const std::vector<std::string> names(words.begin(), words.end());
  return {{.kind = Kind::words, .label = what, .words = std::move(words)},
          [=](const Setting& setting) { return names[setting.index_in(names, what)]; },
          quote};
}

ValueForm detail::collection(Kind kind, const ValueForm& item, std::size_t least) {
  return {.kind = kind, .least = least, .parts = {item}};
}

std::string detail::json_list(std::span<const std::string> items) {
  return "[" + join(items, ", ") + "]";
}

std::vector<Setting> detail::up_to(std::size_t most, const Setting& list) {
  std::vector<Setting> items = list.one_or_more();
  if (items.size() > most)
    list.fail(fmt::format("there are {} items here, and the limit is {}", items.size(), most),
              "List fewer.");
  return items;
}

bool detail::is_auto(const Setting& setting, const ValueForm& otherwise) {
  if (setting.kind() != ValueKind::string || parse_number(setting.text())) return false;
  if (setting.text() == "auto") return true;
  setting.fail("unknown word " + quote(setting.text()),
               fmt::format(R"(Write "auto", or {}.)",
                           otherwise.label.empty() ? "a number" : otherwise.label));
}

}  // namespace hitcheck::takes
