// Maps of the true reach with the miss rate inside it, all on one colour scale.
#pragma once

#include "melee/sim/result.h"
#include "plot/map.h"

namespace hitcheck::melee {

class ReachPanels {
 public:
  ReachPanels(const MeleeInput& input, const Grid& grid, const MeleeResult& result);

  [[nodiscard]] const Rect& extent() const { return extent_; }
  static std::vector<LegendEntry> legend();
  /// `tallies` are by cell.
  void draw(Map& map, std::span<const Tally> tallies) const;

 private:
  const MeleeInput& input_;
  const Grid& grid_;
  const MeleeResult& result_;
  std::vector<Polygon> rim_;
  Polygon tip_;
  Rect extent_;
};

}  // namespace hitcheck::melee
