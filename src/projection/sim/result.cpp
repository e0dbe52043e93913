#include "projection/sim/result.h"

#include "geometry/polygon_union.h"

namespace hitcheck::projection {

Correction correction_of(const ProjectionInput& input, std::size_t body, double time,
                         double precision) {
  const auto area_of = [](std::span<const Polygon> rims) {
    double area = 0;
    for (const Polygon& rim : rims) area += signed_area(rim);
    return area;
  };
  const Outlines outlines =
      outlines_of(input.body_at(body, time), input.camera_at(time), precision);
  Correction correction{.orthographic_area = area_of(union_of(outlines.orthographic.pieces)),
                        .rims = union_of(outlines.perspective.pieces)};
  if (outlines.perspective.empty()) return correction;
  correction.perspective_area = area_of(correction.rims);
  correction.shift = outlines.perspective.bounds.centre() - outlines.orthographic.bounds.centre();
  return correction;
}

}  // namespace hitcheck::projection
