#include "hit/shifted_solid.h"

#include <bit>
#include <tuple>
#include <utility>

#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

constexpr double exact_within = 1;

/// A swept sphere that holds the volume, along its longest side.
Convex sleeve_of(const Convex& volume) {
  if (volume.core == Convex::Core::segment) return volume;
  const Vec3 centre = volume.transform.origin;
  if (volume.core != Convex::Core::cube) {
    const Aabb bounds = volume.bounds();
    return Convex::swept_sphere(bounds.centre(), bounds.centre(),
                                length(bounds.high - bounds.low) / 2);
  }
  std::array sides{volume.transform.axes.x, volume.transform.axes.y, volume.transform.axes.z};
  std::ranges::sort(sides, {}, [](Vec3 side) { return dot(side, side); });
  return Convex::swept_sphere(
      centre - sides[2], centre + sides[2],
      std::max(length(sides[0] + sides[1]), length(sides[0] - sides[1])) + volume.radius);
}

/// A run of places that lie near each other.
struct Cluster {
  std::size_t first = 0;
  std::size_t last = 0;
  double radius = 0;
  double gap =
      infinity;  // It serves all its places, for the pieces that were not measured at each.
};

void find_clusters(const Shifts& places, std::size_t count, std::vector<Cluster>& clusters,
                   Candidates& centres) {
  constexpr double widest = 18;
  clusters.clear();
  centres.clear_for(count);
  for (std::size_t first = 0, last = 0; first < count; first = last) {
    const Vec2 start = places.at(first);
    Rect area{start, start};
    while (++last < count && std::abs(places.x[last] - start.x) <= widest &&
           std::abs(places.y[last] - start.y) <= widest)
      area.add(places.at(last));
    clusters.push_back({first, last, length(area.size()) / 2});
    centres.add_if(true, first, area.centre());
  }
}

/// What one measuring asks for.
struct Wanted {
  const Shifts& places;
  std::span<double> gaps;
  double depth;
  double enough;
  double matters = std::max(std::max(enough, exact_within) - depth, 0.0);
};

/// Given a piece's gaps at the centres: settles each cluster that it can as a whole, and picks the
/// places of the others at which the piece could be the nearest. Says whether any is within
/// `enough`.
bool pick_places(const Wanted& wanted, bool exact, std::span<const double> at_centres,
                 std::span<Cluster> clusters, Candidates& picks) {
  bool is_near = false;
  picks.clear_for(wanted.gaps.size());
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    Cluster& cluster = clusters[i];
    const double least = at_centres[i] - cluster.radius;
    const double most = at_centres[i] + cluster.radius;
    is_near = is_near || least <= wanted.enough;
    if (cluster.gap + wanted.depth < 0) continue;
    // Beside a wide `enough`, a small cluster's bound is as good as its gaps.
    if (least > (wanted.enough > cluster.radius ? exact_within : wanted.matters)) {
      cluster.gap = std::min(cluster.gap, least);
    } else if (exact && (most == least || most + wanted.depth < 0)) {
      cluster.gap = std::min(cluster.gap, most);
    } else {
      for (std::size_t place = cluster.first; place < cluster.last; ++place)
        picks.add_if(wanted.gaps[place] > std::max(least, -wanted.depth), place,
                     wanted.places.at(place));
    }
  }
  return is_near;
}

/// Takes over the gaps of the picks that are above `least`, and keeps only the others.
void take_gaps_above(double least, Candidates& picks, std::span<double> gaps) {
  for (std::size_t i = 0, count = std::exchange(picks.size, 0); i < count; ++i) {
    const std::size_t place = picks.members[i];
    if (picks.gaps[i] > least) {
      gaps[place] = std::min(gaps[place], picks.gaps[i]);
    } else {
      picks.add_if(true, place, {picks.x[i], picks.y[i]});
    }
  }
}

}  // namespace

ShiftedSolid::ShiftedSolid(const Body& body) {
  for (const Convex& solid : convex_pieces(body)) {
    const Aabb bounds = solid.bounds();
    pieces_.push_back({solid, bounds, sleeve_of(solid), has_closed_form(solid)});
    bounds_.add(bounds);
  }
  // The cheap and the thick come first, since a place that they touch needs no other.
  std::ranges::stable_sort(pieces_, {}, [](const Piece& piece) {
    return std::pair(piece.solid.core != Convex::Core::segment, -piece.sleeve.radius);
  });
}

void ShiftedSolid::lower_gaps(const Convex& volume, const Piece& piece, const Shifts& places,
                              double depth, std::span<double> gaps) {
  // A thin volume needs the depth of an overlap, to tell how long it stays inside.
  constexpr double thin = 2;
  if (piece.closed_form && has_closed_form(volume))
    return shifted_gaps(volume, piece.solid, places,
                        volume.radius + piece.solid.radius <= std::max(depth, thin), gaps);
  const Aabb bounds = volume.bounds();
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Vec3 shift{places.x[i], places.y[i], 0};
    double gap = bounds.distance_to({piece.bounds.low + shift, piece.bounds.high + shift});
    if (gaps[i] + depth <= 0 || gap > std::max(gaps[i], 0.0)) continue;
    if (gap == 0 || gap + depth <= exact_within) {
      const Convex moved = piece.solid.moved({{}, shift});
      gap = depth > 0 ? signed_distance(volume, moved) : distance(volume, moved);
    }
    gaps[i] = std::min(gaps[i], gap);
  }
}

// The gap at a cluster's centre, less its radius, bounds a piece's gaps from below. Where that may
// matter, its sleeve is measured at each place, and where that may touch, the piece itself.
PieceSet ShiftedSolid::lower_to_nearest(const Convex& volume, const Shifts& places, PieceSet pieces,
                                        double depth, double enough, std::span<double> gaps) const {
  thread_local std::tuple<std::vector<Cluster>, Candidates, Candidates> kept;
  auto& [clusters, centres, picks] = kept;
  find_clusters(places, gaps.size(), clusters, centres);
  const Wanted wanted{places, gaps, depth, enough};
  const Aabb own = volume.bounds();
  const Convex sleeve = sleeve_of(volume);
  double other_heights = infinity;
  PieceSet near = 0;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const Piece& piece = pieces_[index];
    const PieceSet bit = PieceSet{1} << (index % 64);
    if ((pieces & bit) == 0) continue;
    const double above = std::max(piece.bounds.low.z - own.high.z, own.low.z - piece.bounds.high.z);
    if (above > wanted.matters) {
      other_heights = std::min(other_heights, above);
      continue;
    }
    const bool exact = volume.core == Convex::Core::segment && piece.solid.core == volume.core;
    shifted_gaps(sleeve, piece.sleeve, {centres.x, centres.y}, false, centres.unmeasured());
    if (pick_places(wanted, exact, centres.gaps, clusters, picks)) near |= bit;
    if (picks.size == 0) continue;
    shifted_gaps(sleeve, piece.sleeve, {picks.x, picks.y}, false, picks.unmeasured());
    take_gaps_above(exact ? -infinity : exact_within, picks, gaps);
    if (picks.size == 0) continue;
    lower_gaps(volume, piece, {picks.x, picks.y}, depth, picks.unmeasured());
    take_gaps_above(-infinity, picks, gaps);
  }
  for (const Cluster& cluster : clusters) {
    for (std::size_t place = cluster.first; place < cluster.last; ++place)
      gaps[place] = std::min({gaps[place], cluster.gap, other_heights});
  }
  return near;
}

PieceSet ShiftedSolid::gaps(const Convex& volume, const Shifts& places, PieceSet pieces,
                            double depth, double enough, std::span<double> gaps) const {
  std::ranges::fill(gaps, infinity);
  if (pieces_.size() == 1) {
    lower_gaps(volume, pieces_.front(), places, depth, gaps);
  } else if (std::has_single_bit(pieces) && pieces_.size() <= 64) {
    lower_gaps(volume, pieces_[static_cast<std::size_t>(std::countr_zero(pieces))], places, depth,
               gaps);
  } else {
    pieces = lower_to_nearest(volume, places, pieces, depth, enough, gaps);
  }
  if (depth != 0) {
    for (double& gap : gaps) gap += depth;
  }
  return pieces;
}

}  // namespace hitcheck
