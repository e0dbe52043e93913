#include "load/formula/gameplay_effects.h"

#include "unreal/names.h"

namespace hitcheck {
namespace {

Datum magnitude_of(const GameplayEffects& owner, const Field& magnitude, TableData& data) {
  const auto at_level = [&](const Datum& datum) {
    return datum ? Datum::of(datum.at_level(owner.level)) : datum;
  };
  if (entry_name(magnitude["MagnitudeCalculationType"].value().text()) != "AttributeBased")
    return at_level(data.value(magnitude));
  const Field based = magnitude["AttributeBasedMagnitude"];
  const std::array parts{
      owner.backing(std::string(
          based["BackingAttribute"]["AttributeToCapture"]["AttributeName"].value().text())),
      data.at(based, NamePath{"Coefficient"}), data.at(based, NamePath{"PreMultiplyAdditiveValue"}),
      data.at(based, NamePath{"PostMultiplyAdditiveValue"}),
      data.curve_named_by(based["AttributeCurve"])};
  for (const Datum& part : parts) {
    if (!part) return part;
  }
  const auto& [backing, coefficient, before, after, curve] = parts;
  const double captured =
      curve.curve ? curve.at_level(backing.at_level(owner.level)) : backing.at_level(owner.level);
  return Datum::of(coefficient.at_level(owner.level) * (captured + before.at_level(owner.level)) +
                   after.at_level(owner.level));
}

/// An instant effect changes the base for good. The others are gathered, and factors are summed.
struct Aggregator {
  double base = 0;
  double added = 0;
  double multiplier = 1;
  double divisor = 1;
  double compound = 1;
  double added_last = 0;
  std::optional<double> overridden;

  void modify(std::string_view operation, double amount) {
    if (operation == "Override") {
      overridden = overridden.value_or(amount);
    } else if (operation == "Multiplicitive" || operation == "MultiplyAdditive") {
      multiplier += amount - 1;
    } else if (operation == "Division" || operation == "DivideAdditive") {
      divisor += amount - 1;
    } else if (operation == "MultiplyCompound") {
      compound *= amount;
    } else {
      (operation == "AddFinal" ? added_last : added) += amount;
    }
  }

  [[nodiscard]] double value() const {
    return overridden.value_or(
        (base + added) * multiplier / (divisor == 0 ? 1 : divisor) * compound + added_last);
  }
};

}  // namespace

std::optional<Datum> GameplayEffects::attribute(const std::string& name, double base,
                                                TableData& data) const {
  Aggregator lasting{base};
  bool is_changed = false;
  for (const Field& effect : effects) {
    const std::string_view policy = entry_name(effect["DurationPolicy"].value().text());
    for (const Value item : effect["Modifiers"].value()) {
      const Field modifier = effect.to(item);
      if (field_key(modified_attribute(modifier)) != field_key(name)) continue;
      Datum amount = magnitude_of(*this, modifier["ModifierMagnitude"], data);
      if (!amount) return amount;
      is_changed = true;
      Aggregator instant{lasting.base};
      (policy.empty() || policy == "Instant" ? instant : lasting)
          .modify(entry_name(modifier["ModifierOp"].value().text()), amount.number);
      lasting.base = instant.value();
    }
  }
  return is_changed ? std::optional(Datum::of(lasting.value())) : std::nullopt;
}

}  // namespace hitcheck
