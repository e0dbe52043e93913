#include "batch/result_pointer.h"

#include <utility>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::batch {
namespace {

std::string missing_hint(const Json& parent, std::string_view step) {
  if (parent.is_array())
    return fmt::format("The list there has {}, counted from 0.", counted(parent.size(), "item"));
  if (!parent.is_object())
    return fmt::format("The pointer goes on past the value {}.", shorten(one_line(parent), 60));
  std::vector<std::string> keys;
  for (const auto& member : parent.items()) keys.push_back(member.key());
  return fmt::format("There is no {}. {}", quote(step), suggest(step, keys));
}

}  // namespace

std::optional<Estimate> estimate_in(const Json& owner, std::string_view name) {
  const Json* member = child_of(owner, name);
  const auto value = member == nullptr ? std::nullopt : number_in(*member);
  if (!value) return std::nullopt;
  const Json* width = name == "mean" || name == "p50" ? child_of(owner, "ci95") : nullptr;
  return Estimate{*value, (width == nullptr ? 0 : number_in(*width).value_or(0)) *
                              (name == "p50" ? median_over_mean : 1)};
}

ResultPointer::ResultPointer(std::string text, Place place)
    : text_(std::move(text)), place_(std::move(place)) {
  if (!text_.empty() && text_.front() != '/') {
    throw InputError(rules::invalid_setting, place_, quote(text_) + " is not a JSON pointer",
                     "Start it with a slash, and put one between the keys.");
  }
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '/') {
      steps_.emplace_back();
    } else if (text_[i] != '~') {
      steps_.back() += text_[i];
    } else if (const char code = text_[++i]; code == '0' || code == '1') {
      steps_.back() += code == '0' ? '~' : '/';
    } else {
      throw InputError(rules::invalid_setting, place_,
                       "a ~ in a JSON pointer must be followed by 0 or 1",
                       "Write ~0 for a tilde in a name, and ~1 for a slash.");
    }
  }
}

const Json* ResultPointer::find(const Json& results, std::string& hint) const {
  const Json* reached = &results;
  for (const std::string& step : steps_) {
    const Json* parent = std::exchange(reached, child_of(*reached, step));
    if (reached != nullptr) continue;
    hint = missing_hint(*parent, step);
    break;
  }
  return reached;
}

std::optional<Estimate> ResultPointer::estimate(const Json& results) const {
  const Json* owner = &results;
  const Json* reached = &results;
  for (const std::string& step : steps_) {
    owner = std::exchange(reached, child_of(*reached, step));
    if (reached == nullptr)
      throw InputError(rules::invalid_setting, place_, quote(text_) + " finds no result",
                       missing_hint(*owner, step));
    if (reached->is_null()) return std::nullopt;
  }
  if (const auto found =
          reached->is_number() ? estimate_in(*owner, steps_.back()) : estimate_in(*reached, "mean"))
    return found;
  throw InputError(rules::invalid_setting, place_, quote(text_) + " is not a number",
                   "Point at one result, such as /time_to_kill/mean.");
}

}  // namespace hitcheck::batch
