#include "batch/studies/solve.h"

#include <fmt/core.h>

#include "batch/override.h"
#include "batch/studies/crossings.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/scenario_keys.h"
#include "plot/band_chart.h"

namespace hitcheck::batch {
namespace {

constexpr Rule no_solution{"no-solution", Severity::warning};
constexpr Rule several_solutions{"several-solutions", Severity::warning};
constexpr Rule result_jumps{"result-jumps", Severity::note};
constexpr Rule partly_undefined{"result-undefined", Severity::note};

std::string setting_text(double value) {
  return shortest(to_digits(value, 5));
}

class Solver {
 public:
  Solver(const Study& study, const Setting& question) : study_(study), question_(question) {
    if (search_.between.size() <= 0)
      key_.between.at(question).fail("the range is empty", "Give the lower end first.");
    if (path_.find_first_not_of('/') == std::string::npos)
      key_.set.at(question).fail("this is no path", "For example: fighters/boss/hp.");
    search_.is_whole = refuses_fractions();
    curve_ = search_.scan();
    if (fault_ && !has_run_) throw InputError(*fault_);
    if (!is_flat()) found_ = search_.crossings(curve_);
  }

  Solved answer() {
    Solved solved{found_.empty() ? study_.scenario : with(found_.front().value), record(),
                  sentence(), findings()};
    if (!found_.empty() || closest() != nullptr) {
      const Setting shown = with(found_.empty() ? closest()->first : found_.front().value);
      if (auto warning = study_.one_fight_warning(shown))
        solved.findings.push_back(std::move(*warning));
    }
    if (study_.context.images) solved.pictures.push_back({"solve.png", picture(solved)});
    return solved;
  }

 private:
  [[nodiscard]] Setting with(double value) const {
    return study_.scenario.overlaid(
        override_at(path_, value, question_.written_in(), key_.set.at(question_).place()));
  }

  bool refuses_fractions() {
    const double whole = std::floor((search_.between.low + search_.between.high) / 2);
    const auto fault_at = [&](double value) {
      return fault_of({}, [&] { std::ignore = study_.probe(with(value)); });
    };
    return search_.between.holds(whole) && search_.between.holds(whole + 0.5) &&
           fault_at(whole + 0.5) && !fault_at(whole);
  }

  std::optional<Estimate> result_at(double value) {
    Json results;
    if (auto fault =
            fault_of(question_.place(), [&] { results = study_.probe(with(value)).results; })) {
      if (!fault_) fault_ = std::move(fault);
      return std::nullopt;
    }
    has_run_ = true;
    return at_.estimate(results);
  }

  [[nodiscard]] std::string result_text(double value) const {
    return figure_text(value, name_.second);
  }

  /// Then no one value answers the question, whatever the result is.
  [[nodiscard]] bool is_flat() const {
    const auto first = curve_.empty() ? std::nullopt : curve_.begin()->second;
    return first && std::ranges::all_of(curve_, [&](const auto& point) {
             return point.second && point.second->value == first->value;
           });
  }

  /// Null if the result has no value anywhere.
  [[nodiscard]] const ResultCurve::value_type* closest() const {
    const auto nearest = std::ranges::min_element(curve_, {}, [&](const auto& point) {
      return point.second ? std::abs(point.second->value - search_.target) : infinity;
    });
    return nearest != curve_.end() && nearest->second ? &*nearest : nullptr;
  }

  [[nodiscard]] std::string sentence() const {
    const std::string wanted = fmt::format("{} {}", name_.first, result_text(search_.target));
    if (is_flat())
      return fmt::format("From {} to {}, {} does not move {}.", setting_text(search_.between.low),
                         setting_text(search_.between.high), path_, name_.first);
    if (found_.empty())
      return fmt::format("No value of {} from {} to {} makes {}.", path_,
                         setting_text(search_.between.low), setting_text(search_.between.high),
                         wanted);
    const auto& [value, range, jump] = found_.front();
    if (jump)
      return fmt::format("At {} = {}, {} jumps across {}.", path_, setting_text(value), name_.first,
                         result_text(search_.target));
    const bool is_noisy = std::ranges::any_of(
        curve_, [](const auto& point) { return point.second && point.second->ci95 > 0; });
    const std::string span =
        fmt::format(" ({} {} to {})", is_noisy ? "95% interval" : "as does all from",
                    setting_text(range.low), setting_text(range.high));
    return fmt::format("{} = {} makes {}{}.", path_, setting_text(value), wanted,
                       setting_text(range.low) == setting_text(range.high) ||
                               range.size() < 1e-5 * search_.between.size()
                           ? ""
                           : span);
  }

  [[nodiscard]] Finding no_solution_finding() const {
    const Place place = key_.between.at(question_).place();
    const auto* nearest = closest();
    if (nearest == nullptr)
      return make_finding(no_solution, place, name_.first + " has no value anywhere in the range",
                          R"(Choose another range, or give fights a longer "duration".)");
    const double best = nearest->second.value().value;
    if (is_flat())
      return make_finding(
          no_solution, place,
          fmt::format("{} is {} over the whole range", name_.first, result_text(best)),
          "Widen the range, or check that this number is read at all.");
    return make_finding(
        no_solution, place,
        fmt::format("{} never reaches {}; the nearest is {}, at {}", name_.first,
                    result_text(search_.target), result_text(best), setting_text(nearest->first)),
        "Widen the range, or turn another number.");
  }

  [[nodiscard]] std::vector<Finding> findings() const {
    std::vector<Finding> said;
    std::vector<std::string> values;
    values.reserve(found_.size());
    for (const Crossing& crossing : found_) values.push_back(setting_text(crossing.value));
    if (found_.empty()) said.push_back(no_solution_finding());
    if (found_.size() > 1)
      said.push_back(
          make_finding(several_solutions, question_.place(),
                       fmt::format("more than one value gives this result: {}", listed(values)),
                       "The report is for the first. Narrow the range to choose another."));
    if (const auto jump = found_.empty() ? std::nullopt : found_.front().jump) {
      said.push_back(make_finding(
          result_jumps, question_.place(),
          fmt::format("no value gives it exactly: at {}, {} jumps from {} to {}", values.front(),
                      name_.first, result_text(jump->low), result_text(jump->high)),
          "Hits and ticks come in whole numbers. Take the side that you prefer."));
    }
    const auto is_gap = [](const auto& point) { return !point.second; };
    if (const auto gap = std::ranges::find_if(curve_, is_gap);
        gap != curve_.end() && closest() != nullptr) {
      said.push_back(make_finding(
          partly_undefined, key_.between.at(question_).place(),
          fmt::format("{} has no value in part of the range, as at {}{}", name_.first,
                      setting_text(gap->first), fault_ ? ": " + fault_->message : ""),
          R"(That part was not searched. If fights time out there, give a longer "duration".)"));
    }
    return said;
  }

  [[nodiscard]] Json record() const {
    const auto crossing_json = [](const Crossing& crossing) {
      return Json::object({{"value", crossing.value},
                           {"low", crossing.range.low},
                           {"high", crossing.range.high},
                           {"jumps", crossing.jump.has_value()}});
    };
    Json json =
        found_.empty()
            ? Json::object(
                  {{"value", nullptr}, {"low", nullptr}, {"high", nullptr}, {"jumps", false}})
            : crossing_json(found_.front());
    add_member(json, "solutions", json_array(found_, crossing_json));
    add_member(json, "tried", json_array(curve_, [](const auto& point) {
                 const auto& [value, result] = point;
                 return Json::object({{"value", value},
                                      {"result", result ? Json(result->value) : Json()},
                                      {"ci95", result ? Json(result->ci95) : Json()}});
               }));
    return json;
  }

  [[nodiscard]] std::string picture(const Solved& solved) const {
    constexpr Style curve_line{.line = colours::blue, .width = 2};
    constexpr Style target_line{.line = colours::ink, .width = 1.5, .dashed = true};
    constexpr Style answer_line{
        .fill = colours::orange.faded(0.25), .line = colours::vermilion, .width = 2};
    const double scale = name_.second == Unit::share ? 100 : 1;
    std::vector<Band> bands(1);
    for (const auto& [value, result] : curve_) {
      if (result) bands.back().push_back({value, scale * result->value, scale * result->ci95});
      if (!result && !bands.back().empty()) bands.emplace_back();
    }
    Figure figure({fmt::format("{}: solving for {}", study_.context.name, path_),
                   solved.sentence,
                   {{"The result, with its 95% interval", Swatch::line, curve_line},
                    {"What is wanted", Swatch::line, target_line},
                    {"The value that gives it", Swatch::line, answer_line}},
                   advice_from(solved.findings)},
                  {1100, 460});
    const Interval up = range_of(bands, scale * search_.target);
    std::string axis = as_sentence(name_.first);
    axis.pop_back();
    Chart chart(figure.canvas(), figure.content(), "", {search_.between, path_},
                {up, axis + (scale == 1 ? "" : " (%)")});
    for (const Crossing& crossing : found_) {
      figure.canvas().draw(chart.pixels(crossing.range, up), {.fill = answer_line.fill});
      chart.line({{crossing.value, up.low}, {crossing.value, up.high}}, answer_line);
    }
    chart.line({{search_.between.low, scale * search_.target},
                {search_.between.high, scale * search_.target}},
               target_line);
    for (const Band& band : bands) draw_band(figure.canvas(), chart, band, curve_line);
    return figure.canvas().png();
  }

  const SolveKeys& key_ = keys<SolveKeys>();
  const Study& study_;
  const Setting& question_;
  std::string path_ = key_.set.of(question_);
  ResultPointer at_{key_.at.at(question_)};
  std::pair<std::string, Unit> name_ = study_.name_of(at_);
  CrossingSearch search_{key_.between.of(question_), key_.equals.of(question_), false,
                         [this](double value) { return result_at(value); }};
  ResultCurve curve_;
  std::vector<Crossing> found_;
  std::optional<Finding> fault_;  // Of the first value with which the scenario cannot run.
  bool has_run_ = false;
};

}  // namespace

Solved solve(const Study& study, const Setting& question) {
  return Solver(study, question).answer();
}

}  // namespace hitcheck::batch
