// What every kind of scenario takes and gives.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/json.h"
#include "core/setting.h"
#include "geometry/vector.h"
#include "hitcheck/report.h"
#include "load/game/profile.h"

namespace hitcheck {

struct RunContext {
  const Loader& loader;
  std::string name;
  Profile profile;
  std::uint64_t seed = 1;
  bool images = true;
  int jobs = 1;
  bool files = true;  ///< Whether anything is written at all.
  /// Told what a long scenario is doing, and what share of that is done. It may be empty.
  std::function<void(std::string_view, double)> progress;
  bool is_probe = false;  ///< One of a study's many runs, which need no studies of their own.
};

struct Attachment {
  std::string file_name;
  std::string bytes;
};

struct AnalysisOutput {
  std::string headline;  ///< The main result in one sentence.
  Json results;
  std::vector<Finding> findings;
  std::vector<Attachment> pictures;
  std::string details;             ///< Tables and advice for a terminal.
  std::vector<Attachment> files;   ///< Other than pictures.
  std::string_view detailed_rule;  ///< The rule, if any, whose findings `details` already explains.
  std::vector<Knob> knobs;
  /// A pointer to the result that says most, for a study that names none. It may be empty.
  std::string main_result;
};

enum class Unit { plain, share, length, area, seconds };

/// A result that is worth showing on the page. Each `*` in the path stands for any key, and fills
/// the next `*` in the label.
struct FigureRule {
  std::string_view label;
  std::string_view path;
  Unit unit = Unit::plain;
};

struct ScenarioKind {
  std::string_view name;
  const ObjectKeys& (*keys)();
  /// Throws InputError.
  AnalysisOutput (*run)(const Setting& scenario, const RunContext& context);
  std::vector<FigureRule> figures;
};

inline Json to_json(Vec2 point) {
  return Json::array({point.x, point.y});
}
inline Json to_json(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

/// `fan.png` for index 0, then `fan-2.png`.
std::string picture_name(std::string_view stem, std::size_t index);

/// The first few findings as lines of advice under a picture.
std::vector<std::string> advice_from(std::span<const Finding> findings);

}  // namespace hitcheck
