// The loops have no branches, so the compiler turns them into vector instructions. They are
// compiled a second time for AVX2, which is used if the processor has it.
#include "geometry/shifted_gaps.h"

#include <array>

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

HITCHECK_INLINE double lesser(double a, double b) {
  return a < b ? a : b;
}

/// A segment's points are counted in centimetres from its middle. Were they held between constants,
/// the compiler would work out every case and choose among them, at twice the cost.
struct Axis {
  Vec3 direction;
  double half = 0;

  explicit Axis(Vec3 to_end) : half(length(to_end)) { direction = to_end * inverse_or_zero(half); }
};

/// As `segment_distance`: from where the lines are nearest, across and back.
HITCHECK_INLINE void segment_gaps(const Convex& solid, const Convex& piece, const Shifts& shifts,
                                  std::span<double> gaps) {
  const Vec3 offset = piece.transform.origin - solid.transform.origin;
  const auto [own, own_half] = Axis(solid.transform.axes.z);
  const auto [other, other_half] = Axis(piece.transform.axes.z);
  const Vec3 normal = cross(own, other);
  const Vec3 to_nearest = cross(other, normal) * inverse_or_zero(dot(normal, normal));
  const double cosine = dot(own, other);
  const double radii = solid.radius + piece.radius;
  const double* xs = shifts.x.data();
  const double* ys = shifts.y.data();
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Vec3 apart{offset.x + xs[i], offset.y + ys[i], offset.z};
    const double first = held(dot(apart, to_nearest), -own_half, own_half);
    const double there = held(first * cosine - dot(apart, other), -other_half, other_half);
    const double here = held(dot(apart, own) + there * cosine, -own_half, own_half);
    gaps[i] = lesser(gaps[i], length(apart + other * there - own * here) - radii);
  }
}

/// A segment in a box's own space. Its squared distance from the box is convex, with a slope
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
    const double level = falling - down * (rising - falling) / (std::abs(change) + 1e-100);
    return length(beyond(held(level, falling, rising)));
  }
};

/// Half of its edges: one for a segment, and three for a box.
HITCHECK_INLINE std::size_t add_edges(const Convex& solid, std::array<Vec3, 6>& edges,
                                      std::size_t count) {
  edges[count++] = solid.transform.axes.z;
  if (solid.core == Convex::Core::segment) return count;
  edges[count++] = solid.transform.axes.x;
  edges[count++] = solid.transform.axes.y;
  return count;
}

/// The separating axis test. Two cores overlap by the least of their overlaps along the directions
/// that are across two of their edges.
HITCHECK_INLINE void separations(const Convex& solid, const Convex& piece, const Shifts& shifts,
                                 std::size_t first, std::span<double> widest) {
  std::array<Vec3, 6> edges;
  const std::size_t count = add_edges(piece, edges, add_edges(solid, edges, 0));
  const double* xs = shifts.x.data() + first;
  const double* ys = shifts.y.data() + first;
  for (double& value : widest) value = -infinity;
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = a + 1; b < count; ++b) {
      const Vec3 across = cross(edges[a], edges[b]);
      if (dot(across, across) <= 1e-16 * dot(edges[a], edges[a]) * dot(edges[b], edges[b]))
        continue;
      const Vec3 axis = across * (1 / length(across));
      double reach = 0;
      for (std::size_t edge = 0; edge < count; ++edge) reach += std::abs(dot(axis, edges[edge]));
      const double apart = dot(axis, piece.transform.origin - solid.transform.origin);
      for (std::size_t i = 0; i < widest.size(); ++i) {
        const double gap = std::abs(apart + axis.x * xs[i] + axis.y * ys[i]) - reach;
        widest[i] = gap > widest[i] ? gap : widest[i];
      }
    }
  }
}

/// `sign` is 1 if the shifts move the segment, and -1 if they move the box.
HITCHECK_INLINE void box_distances(const Convex& box, const Convex& segment, const Shifts& shifts,
                                   double sign, std::size_t first, std::span<double> distances) {
  const Axes& sides = box.transform.axes;
  const Vec3 extent{length(sides.x), length(sides.y), length(sides.z)};
  const Axes to_box = sides.scaled({1 / extent.x, 1 / extent.y, 1 / extent.z}).transposed();
  const auto [up, half] = Axis(to_box * segment.transform.axes.z);
  const Vec3 per_rise{inverse_or_zero(up.x), inverse_or_zero(up.y), inverse_or_zero(up.z)};
  const Vec3 offset = segment.transform.origin - box.transform.origin;
  const Vec3 raised = to_box.z * offset.z;
  const double* xs = shifts.x.data() + first;
  const double* ys = shifts.y.data() + first;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    AxisInBox axis{
        raised + to_box.x * (offset.x + sign * xs[i]) + to_box.y * (offset.y + sign * ys[i]), up,
        extent, -half, half};
    axis.narrow_by_slab(axis.start.x, extent.x, per_rise.x);
    axis.narrow_by_slab(axis.start.y, extent.y, per_rise.y);
    axis.narrow_by_slab(axis.start.z, extent.z, per_rise.z);
    distances[i] = axis.distance();
  }
}

constexpr std::size_t shifts_in_block = 64;

/// Between the cores of a box and of a segment.
HITCHECK_INLINE void box_segment_gaps(const Convex& solid, const Convex& piece,
                                      const Shifts& shifts, std::size_t first, bool deep,
                                      std::span<double> cores) {
  const bool own_box = solid.core == Convex::Core::cube;
  box_distances(own_box ? solid : piece, own_box ? piece : solid, shifts, own_box ? 1 : -1, first,
                cores);
  if (!deep || std::ranges::min(cores) >= 1e-6) return;
  std::array<double, shifts_in_block> overlaps;  // NOLINT(*-member-init): set below.
  separations(solid, piece, shifts, first, {overlaps.data(), cores.size()});
  for (std::size_t i = 0; i < cores.size(); ++i)
    cores[i] = overlaps[i] < 0 ? overlaps[i] : cores[i];
}

HITCHECK_INLINE void any_gaps(const Convex& solid, const Convex& piece, const Shifts& shifts,
                              bool deep, std::span<double> gaps) {
  if (solid.core != Convex::Core::cube && piece.core != Convex::Core::cube)
    return segment_gaps(solid, piece, shifts, gaps);
  const double radii = solid.radius + piece.radius;
  std::array<double, shifts_in_block> cores;  // NOLINT(*-member-init): set below.
  for (std::size_t first = 0; first < gaps.size(); first += cores.size()) {
    const std::size_t size = std::min(cores.size(), gaps.size() - first);
    if (solid.core == piece.core) {
      separations(solid, piece, shifts, first, {cores.data(), size});
    } else {
      box_segment_gaps(solid, piece, shifts, first, deep, {cores.data(), size});
    }
    for (std::size_t i = 0; i < size; ++i)
      gaps[first + i] = lesser(gaps[first + i], cores[i] - radii);
  }
}

#ifdef HITCHECK_HAS_AVX2_COPY
[[gnu::target("avx2"), gnu::flatten]] void avx2_gaps(const Convex& solid, const Convex& piece,
                                                     const Shifts& shifts, bool deep,
                                                     std::span<double> gaps) {
  any_gaps(solid, piece, shifts, deep, gaps);
}
#endif

}  // namespace

bool has_closed_form(const Convex& solid) {
  if (solid.core != Convex::Core::cube) return solid.core == Convex::Core::segment;
  const auto& [x, y, z] = solid.transform.axes;
  const double volume = solid.transform.axes.determinant();
  return solid.radius == 0 && volume != 0 &&
         volume * volume >= (1 - 1e-13) * dot(x, x) * dot(y, y) * dot(z, z);
}

void shifted_gaps(const Convex& solid, const Convex& piece, const Shifts& shifts, bool deep,
                  std::span<double> gaps, [[maybe_unused]] Instructions instructions) {
#ifdef HITCHECK_HAS_AVX2_COPY
  if (instructions == Instructions::widest && __builtin_cpu_supports("avx2"))
    return avx2_gaps(solid, piece, shifts, deep, gaps);
#endif
  any_gaps(solid, piece, shifts, deep, gaps);
}

}  // namespace hitcheck
