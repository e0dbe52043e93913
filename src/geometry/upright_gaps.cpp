// The loops have no branches, so the compiler turns them into vector instructions. They are
// compiled a second time for AVX2, which is used if the processor has it.
#include "geometry/upright_gaps.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define HITCHECK_HAS_AVX2_COPY
#define HITCHECK_INLINE [[gnu::always_inline]] inline
#else
#define HITCHECK_INLINE inline
#endif

namespace hitcheck {
namespace {

HITCHECK_INLINE double held(double value, double low, double high) {
  const double raised = value > low ? value : low;
  return raised < high ? raised : high;
}

double inverse_or_zero(double value) {
  return std::abs(value) > 1e-100 ? 1 / value : 0;
}

/// As `segment_distance`: nearest in plan, then across to the axis and back.
HITCHECK_INLINE void segment_gaps(const Convex& solid, const UprightCapsules& capsules,
                                  std::span<double> gaps) {
  const Vec3 centre = solid.transform.origin;
  const Vec3 half = solid.transform.axes.z;
  const double per_plan = inverse_or_zero(dot(half.xy(), half.xy()));
  const double per_length = inverse_or_zero(dot(half, half));
  const double low = capsules.axis.low - centre.z;
  const double high = capsules.axis.high - centre.z;
  const double radii = solid.radius + capsules.radius;
  const double* xs = capsules.x.data();
  const double* ys = capsules.y.data();
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const double x = xs[i] - centre.x;
    const double y = ys[i] - centre.y;
    const double plan = x * half.x + y * half.y;
    const double z = held(held(plan * per_plan, -1, 1) * half.z, low, high);
    const double along = held((plan + z * half.z) * per_length, -1, 1);
    gaps[i] = length(Vec3{x, y, z} - half * along) - radii;
  }
}

/// A capsule's axis in a box's own space. Its squared distance from the box is convex, with a slope
/// that is linear between the heights at which it crosses a face's plane. So the nearest point
/// lies between the last such height with a falling slope and the first with a rising one.
struct AxisInBox {
  Vec3 start;
  Vec3 up;
  Vec3 extent;
  double falling = 0;
  double rising = 0;

  [[nodiscard]] HITCHECK_INLINE Vec3 beyond(double z) const {
    const Vec3 p = start + up * z;
    return p - Vec3{held(p.x, -extent.x, extent.x), held(p.y, -extent.y, extent.y),
                    held(p.z, -extent.z, extent.z)};
  }

  HITCHECK_INLINE void narrow(double height) {
    const double z = held(height, falling, rising);
    const bool falls = dot(beyond(z), up) < 0;
    falling = falls ? z : falling;
    rising = falls ? rising : z;
  }

  HITCHECK_INLINE void narrow_by_slab(double from, double size, double per_rise) {
    narrow((size - from) * per_rise);
    narrow((-size - from) * per_rise);
  }

  [[nodiscard]] HITCHECK_INLINE double distance() const {
    const double down = dot(beyond(falling), up);
    const double change = dot(beyond(rising), up) - down;
    return length(
        beyond(mix(falling, rising, held(-down / (change > 1e-100 ? change : 1e-100), 0, 1))));
  }
};

HITCHECK_INLINE void box_gaps(const Convex& solid, const UprightCapsules& capsules,
                              std::span<double> gaps) {
  const Axes& sides = solid.transform.axes;
  const Axes to_box =
      Axes{normalized(sides.x), normalized(sides.y), normalized(sides.z)}.transposed();
  const Vec3 extent{length(sides.x), length(sides.y), length(sides.z)};
  const Vec3 per_rise{inverse_or_zero(to_box.z.x), inverse_or_zero(to_box.z.y),
                      inverse_or_zero(to_box.z.z)};
  const Vec3 centre = solid.transform.origin;
  const Interval heights{capsules.axis.low - centre.z, capsules.axis.high - centre.z};
  const double radii = solid.radius + capsules.radius;
  const double* xs = capsules.x.data();
  const double* ys = capsules.y.data();
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    AxisInBox axis{to_box.x * (xs[i] - centre.x) + to_box.y * (ys[i] - centre.y), to_box.z, extent,
                   heights.low, heights.high};
    axis.narrow_by_slab(axis.start.x, extent.x, per_rise.x);
    axis.narrow_by_slab(axis.start.y, extent.y, per_rise.y);
    axis.narrow_by_slab(axis.start.z, extent.z, per_rise.z);
    gaps[i] = axis.distance() - radii;
  }
}

HITCHECK_INLINE void any_gaps(const Convex& solid, const UprightCapsules& capsules,
                              std::span<double> gaps) {
  if (solid.core == Convex::Core::cube) {
    box_gaps(solid, capsules, gaps);
  } else {
    segment_gaps(solid, capsules, gaps);
  }
}

#ifdef HITCHECK_HAS_AVX2_COPY
[[gnu::target("avx2"), gnu::flatten]] void avx2_gaps(const Convex& solid,
                                                     const UprightCapsules& capsules,
                                                     std::span<double> gaps) {
  any_gaps(solid, capsules, gaps);
}
#endif

}  // namespace

void upright_gaps(const Convex& solid, const UprightCapsules& capsules, std::span<double> gaps,
                  [[maybe_unused]] Instructions instructions) {
#ifdef HITCHECK_HAS_AVX2_COPY
  if (instructions == Instructions::widest && __builtin_cpu_supports("avx2"))
    return avx2_gaps(solid, capsules, gaps);
#endif
  any_gaps(solid, capsules, gaps);
}

}  // namespace hitcheck
