// One storey from above: its walls, cover, drops and heights, round whatever its floor is coloured
// by.
#pragma once

#include "plot/figure.h"
#include "plot/map.h"
#include "sight/sim/result.h"

namespace hitcheck::sight {

inline constexpr Colour left_out_colour{0xA9AFB9};

/// Such as `Ground floor`, which is the lowest one that is large.
std::string storey_name(std::span<const Storey> storeys, std::size_t index);

class StoreyPlan {
 public:
  StoreyPlan(const SightInput& input, const MappedFloor& floor, std::span<const Storey> storeys,
             std::size_t index);

  [[nodiscard]] const Storey& storey() const { return storeys_[index_]; }
  /// Whether this is the storey under a point, or the lowest if none is.
  [[nodiscard]] bool is_under(Vec3 point) const;

  /// The storey's highest span in a cell.
  [[nodiscard]] SpanId shown(std::size_t cell) const;
  /// Each is one side of a cell.
  [[nodiscard]] std::span<const Polygon> walls() const { return lines_[wall]; }
  [[nodiscard]] std::span<const Polygon> low_cover() const { return lines_[cover]; }

  void draw(Map& map, const std::function<Colour(SpanId)>& colour_of) const;
  /// Last, since they matter least of all labels.
  void label_heights(Map& map) const;

  /// Of what any of them draws.
  static std::vector<LegendEntry> legend(std::span<const StoreyPlan> plans);

 private:
  enum Line : std::uint8_t { contour, drop, cover, wall };

  [[nodiscard]] bool is_left_out(std::size_t cell) const;
  [[nodiscard]] Line edge_at(Vec3 feet, Vec2 side) const;

  const SightInput& input_;
  const MappedFloor& floor_;
  std::span<const Storey> storeys_;
  std::size_t index_;
  double contour_step_;
  std::array<std::vector<Polygon>, 4> lines_;
  std::vector<FloorPiece> terraces_;
};

}  // namespace hitcheck::sight
