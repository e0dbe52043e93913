// The answers to a level designer's questions, as results, findings and coloured floors.
#pragma once

#include "report/analysis.h"
#include "sight/report/floor_scales.h"
#include "sight/sim/result.h"

namespace hitcheck::sight {

/// Each of these adds to `output`, and gives what to draw. That refers to its arguments.
struct AnswerReport {
  const SightInput& input;
  const Floor& floor;
  AnalysisOutput& output;

  /// `watched` colours the floor under the route.
  [[nodiscard]] FloorScale route(const Intruder& intruder, const FoundRoute& found,
                                 const FloorScale& watched, std::size_t index) const;
  [[nodiscard]] FloorScale spawns(const SpawnQuestion& question, const SpawnSight& sight) const;
  [[nodiscard]] FloorScale lines(const LineQuestion& question, const LongLines& found) const;
  [[nodiscard]] FloorScale cover(const CoverQuestion& question, std::span<const double> distances,
                                 bool is_crouched) const;
  [[nodiscard]] FloorScale cameras(const CameraQuestion& question, const CameraPlan& plan) const;

  /// For all that were asked. Their answers go before the headline.
  [[nodiscard]] std::vector<FloorScale> all(const Answers& answers,
                                            const FloorScale& watched) const;
};

/// Clear of any step that the feet cut through.
inline Vec3 over_feet(Vec3 feet) {
  return feet + Vec3{0, 0, 40};
}

}  // namespace hitcheck::sight
