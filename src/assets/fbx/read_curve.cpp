#include "assets/fbx/read_curve.h"

#include <bit>
#include <limits>
#include <variant>

#include "assets/fbx/tangents.h"
#include "core/setting.h"

namespace hitcheck::fbx {
namespace {

/// A key as files store it, with the tangent that leads into the next one.
struct StoredKey {
  Join join = Join::linear;
  Tangent out;
  Tangent next_in;
  std::variant<std::monostate, AutoSlope, TcbSlope> rule;
};

/// Every key needs its time and value first, and the keys before this one their shapes.
void shape_key(std::span<CurveKey> keys, std::size_t index, StoredKey stored) {
  CurveKey& key = keys[index];
  const bool last = index + 1 == keys.size();
  if (stored.join != Join::cubic) {
    const bool slopes = stored.join == Join::linear && !last;
    stored.out = stored.next_in = {slopes ? chord_slope(key, keys[index + 1]) : 0};
  }
  key.join = stored.join;
  key.out = stored.out;
  if (!last) keys[index + 1].in = stored.next_in;
  if (const auto* rule = std::get_if<AutoSlope>(&stored.rule)) set_slopes(keys, index, *rule);
  if (const auto* rule = std::get_if<TcbSlope>(&stored.rule)) set_slopes(keys, index, *rule);
}

/// The bits of `KeyAttrFlags`, as in the SDK's FbxAnimCurveDef.
namespace key_bits {
constexpr std::uint32_t constant = 0x2;
constexpr std::uint32_t cubic = 0x8;
constexpr std::uint32_t constant_next = 0x100;
constexpr std::uint32_t tcb = 0x200;
constexpr std::uint32_t user = 0x400;
constexpr std::uint32_t clamp = 0x1000;
constexpr std::uint32_t time_independent = 0x2000;
constexpr std::uint32_t clamp_progressive = 0x4000;
constexpr std::uint32_t weighted_out = 0x1000000;
constexpr std::uint32_t weighted_next_in = 0x2000000;
}  // namespace key_bits

/// Writers differ on whether 32 bits have a sign.
std::uint32_t bits_of(double whole) {
  return std::abs(whole) < 0x1p32 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(whole))
                                  : 0;
}

/// `data` has two slopes, and then two weights in ten-thousandths in the bits of one float.
StoredKey stored_key(std::uint32_t flags, std::span<const float> data) {
  const auto has = [&](std::uint32_t bit) { return (flags & bit) != 0; };
  if (has(key_bits::constant)) return {has(key_bits::constant_next) ? Join::hold_next : Join::hold};
  if (!has(key_bits::cubic)) return {Join::linear};
  if (has(key_bits::tcb)) return {.join = Join::cubic, .rule = TcbSlope{data[0], data[1], data[2]}};
  StoredKey key{Join::cubic, {data[0]}, {data[1]}};
  const auto weights = std::bit_cast<std::uint32_t>(data[2]);
  if (has(key_bits::weighted_out)) key.out.weight = std::min((weights & 0xFFFFU) / 1e4, 1.0);
  if (has(key_bits::weighted_next_in)) key.next_in.weight = std::min((weights >> 16U) / 1e4, 1.0);
  if (!has(key_bits::user)) {
    key.rule = AutoSlope{has(key_bits::clamp), has(key_bits::time_independent),
                         has(key_bits::clamp_progressive)};
  }
  return key;
}

/// Since 7200, text has the bits of each float as a whole number.
std::vector<float> key_data(const RecordFile& file, const Record& record) {
  const bool as_bits = file.is_text() && file.version() >= 7200;
  std::vector<float> data;
  for (const double number : file.numbers(file.child(record, "KeyAttrDataFloat"))) {
    if (as_bits && number == std::floor(number)) {
      data.push_back(std::bit_cast<float>(bits_of(number)));
    } else {
      data.push_back(std::abs(number) <= std::numeric_limits<float>::max()
                         ? static_cast<float>(number)
                         : std::numeric_limits<float>::quiet_NaN());
    }
  }
  return data;
}

std::vector<CurveKey> keys_in_arrays(const RecordFile& file, const Record& record, double rate) {
  const std::vector<double> ticks = file.numbers(file.child(record, "KeyTime"));
  if (ticks.empty()) return {};
  const std::vector<double> values = file.numbers(file.child(record, "KeyValueFloat"));
  if (values.size() != ticks.size()) file.fail(record, "a curve has not one value for each time");
  std::vector<CurveKey> keys(ticks.size());
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = {ticks[i] / rate, values[i]};

  // Each run of keys shares its flags and data.
  const std::vector<double> runs = file.numbers(file.child(record, "KeyAttrRefCount"));
  const std::vector<double> flags = file.numbers(file.child(record, "KeyAttrFlags"));
  const std::vector<float> data = key_data(file, record);
  std::size_t index = 0;
  if (flags.size() == runs.size() && data.size() == 4 * runs.size()) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const StoredKey stored = stored_key(bits_of(flags[run]), std::span(data).subspan(4 * run, 4));
      for (auto left = bits_of(runs[run]); left > 0 && index < keys.size(); --left)
        shape_key(keys, index++, stored);
    }
  }
  if (index < keys.size()) file.fail(record, "a curve does not say how all its keys are joined");
  return keys;
}

/// Reads `time, value, L`, `time, value, C, s` and `time, value, U, s, slope, slope, n`.
class KeyList {
 public:
  KeyList(const RecordFile& file, const Record& list)
      : file_(file), list_(list), rest_(list.values) {}

  std::vector<CurveKey> read(double rate) {
    std::vector<CurveKey> keys;
    std::vector<StoredKey> shapes;
    for (std::string_view ahead = rest_; file_.next_value(ahead); ahead = rest_) {
      keys.push_back({number() / rate, number()});
      shapes.push_back(shape());
    }
    for (std::size_t i = 0; i < keys.size(); ++i) shape_key(keys, i, shapes[i]);
    return keys;
  }

 private:
  [[noreturn]] void refuse() const {
    file_.fail(list_,
               "a key of FBX 6 is damaged, or of a kind that only FBX 2011 and later explain");
  }

  double number() {
    const auto value = file_.next_value(rest_);
    if (!value || !value->is_number()) refuse();
    return value->real;
  }

  char letter(std::string_view choices) {
    const char found = file_.next_value(rest_).value_or(Value()).letter();
    if (choices.find(found) == std::string_view::npos) refuse();
    return found;
  }

  StoredKey shape() {
    const char join = letter("LCU");
    if (join == 'L') return {Join::linear};
    if (join == 'C') return {letter("sn") == 'n' ? Join::hold_next : Join::hold};
    StoredKey key{Join::cubic};
    const char slopes = letter("sbapq");
    if (slopes != 'a') {
      key.out.slope = number();
      key.next_in.slope = number();
    }
    if (slopes != 's' && slopes != 'b')
      key.rule = AutoSlope{.ignores_time = true, .no_overshoot = true};
    read_weights(key);
    if (slopes == 'p' || slopes == 'q') read_weights(key);
    return key;
  }

  void read_weights(StoredKey& key) {
    const char sides = letter("nalrcd");
    if (sides == 'a' || sides == 'r') key.out.weight = std::clamp(number(), 0.0, 1.0);
    if (sides == 'a' || sides == 'l') key.next_in.weight = std::clamp(number(), 0.0, 1.0);
  }

  const RecordFile& file_;
  const Record& list_;
  std::string_view rest_;
};

Extrapolation read_extrapolation(const RecordFile& file, const Record* record) {
  using enum Extrapolation::Mode;
  const Record* type = record == nullptr ? nullptr : record->find("Type");
  if (type == nullptr) return {};
  const double count = file.number_in(*record, "Repetition").value_or(-1);
  const double times = count < 0 ? std::numeric_limits<double>::infinity() : std::floor(count);
  switch (file.value(*type, 0).value_or(Value()).letter()) {
    case 'K':
      return {keep_slope};
    case 'R':
      return {repeat, times};
    case 'M':
      return {mirror, times};
    case 'A':
      return {accumulate, times};
    default:
      return {};
  }
}

bool is_sound(const CurveKey& key) {
  return std::abs(key.time) <= Bounds::largest && std::abs(key.value) <= Bounds::largest &&
         std::isfinite(key.in.slope + key.in.weight + key.out.slope + key.out.weight);
}

}  // namespace

CurvePtr read_curve(const RecordFile& file, const Record& record, double ticks_per_second) {
  std::vector<CurveKey> keys;
  if (record.name == "AnimationCurve") {
    keys = keys_in_arrays(file, record, ticks_per_second);
  } else if (const Record* list = record.find("Key")) {
    keys = KeyList(file, *list).read(ticks_per_second);
  }
  if (keys.empty()) return nullptr;
  if (!std::ranges::all_of(keys, is_sound))
    file.fail(record, "a key is not finite, or is too large to be meant");
  if (!std::ranges::is_sorted(keys, {}, &CurveKey::time))
    file.fail(record, "a curve's times do not rise");
  // Exporters key every channel on every frame, though most never change.
  const auto is_still = [&](const CurveKey& key) {
    return key.value == keys[0].value && key.in.slope == 0 && key.out.slope == 0;
  };
  if (std::ranges::all_of(keys, is_still))
    return std::make_shared<const Curve>(Curve{{keys.front(), keys.back()}});
  return std::make_shared<const Curve>(
      Curve{std::move(keys), read_extrapolation(file, record.find("Pre-Extrapolation")),
            read_extrapolation(file, record.find("Post-Extrapolation"))});
}

}  // namespace hitcheck::fbx
