// Parts between which a player can jump both ways form a group. The main group is the one with the
// most floor near walls. All that can be reached from there is played on.
#include "sight/sim/played_parts.h"

#include <map>

#include "core/disjoint_sets.h"
#include "core/glob.h"
#include "nav/jumps.h"
#include "sight/sim/part_traits.h"

namespace hitcheck::sight {
namespace {

constexpr double least_platform = 1e4;  // A smaller part is at most a step to others.

class PlayedParts {
 public:
  PlayedParts(const Level& level, const Floor& floor, const FloorParts& parts, std::size_t roomy,
              const AgentSettings& agent)
      : traits_(
            traits_of_parts(level.walked(), floor, parts, agent.radius > 0 ? least_platform : 0)),
        roomy_(roomy),
        landings_(traits_.size()),
        uses_(traits_.size(), Use::left_out) {
    std::fill(uses_.begin() + static_cast<std::ptrdiff_t>(roomy), uses_.end(), Use::too_narrow);
    if (agent.radius == 0) return;
    // A stair is there to be climbed, however large its steps are.
    Jumps jumps{
        .height = std::max({120.0, agent.max_step, std::min(1.25 * level.stair_step, 200.0)}),
        .drop = 450};
    for (std::size_t part = 0; part < traits_.size(); ++part)
      jumps.lengths.push_back(is_platform(part) ? 300 : 60);
    for (const std::string& name : level.names)
      jumps.doors.push_back(matches_glob("*door*", name) || matches_glob("*gate*", name));
    landings_ = jumps_between(level.walked(), floor, parts, agent, jumps);
  }

  [[nodiscard]] Use use_of(std::size_t part) const { return uses_[part]; }

  /// Roofs and the floor of a sky box are large too, but they lie open or are seen from behind.
  [[nodiscard]] std::uint32_t main_part() const {
    DisjointSets groups(traits_.size());
    for (std::uint32_t part = 0; part < traits_.size(); ++part) {
      for (const std::uint32_t other : landings_[part]) {
        if (landings_[other].contains(part)) groups.join(part, other);
      }
    }
    const auto weight_of = [](const PartTraits& own) {
      return own.area * (own.near_walls + 0.02) * (own.enclosed + 0.25) *
             (is_inside_out(own) ? 0.1 : 1);
    };
    std::vector<double> weights(traits_.size());
    for (std::uint32_t part = 0; part < roomy_; ++part)
      weights[groups.root(part)] += weight_of(traits_[part]);
    std::uint32_t best = 0;
    for (std::uint32_t part = 0; part < roomy_; ++part) {
      if (std::pair(weights[groups.root(part)], weight_of(traits_[part])) >
          std::pair(weights[groups.root(best)], weight_of(traits_[best])))
        best = part;
    }
    return best;
  }

  /// With every platform that can be reached from it, and the steps on the way there.
  void add(std::uint32_t start, Use use) {
    std::map<std::uint32_t, std::uint32_t> came_from{{start, start}};
    std::vector<std::uint32_t> found{start};
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (const std::uint32_t other : landings_[found[i]]) {
        if (!is_used(other) && came_from.emplace(other, found[i]).second) found.push_back(other);
      }
      for (std::uint32_t part = found[i]; (i == 0 || is_platform(found[i])) && !is_used(part);
           part = came_from[part]) {
        uses_[part] = use;
        bounds_.add(traits_[part].bounds);
        area_ += traits_[part].area;
        enclosed_area_ += traits_[part].area * traits_[part].enclosed;
      }
    }
  }

  /// What lies behind a lift, a ladder, a closed door or a long jump. `cracks` joins the parts that
  /// only a point can walk between, and those are shut off on purpose.
  void add_likely_parts(std::span<const std::uint32_t> cracks) {
    // Much more than this is rather the hollows and the outside of a level that is already whole.
    const double most = area_ + std::max(0.2 * area_, 5e6);
    const std::vector<Use> reached = uses_;
    for (bool grew = true; grew;) {
      grew = false;
      std::set<std::uint32_t> shut_off;
      for (std::uint32_t part = 0; part < roomy_; ++part) {
        if (is_used(part)) shut_off.insert(cracks[part]);
      }
      for (std::uint32_t part = 0; part < roomy_; ++part) {
        if (is_used(part) || shut_off.contains(cracks[part]) ||
            !(is_room(part) || is_on_course(part)))
          continue;
        add(part, Use::assumed);
        grew = true;
      }
    }
    if (area_ > most) uses_ = reached;
  }

 private:
  static bool is_inside_out(const PartTraits& own) {
    return own.faces_down > 0.5 || own.from_behind > 0.5;
  }
  [[nodiscard]] bool is_used(std::size_t part) const { return uses_[part] >= Use::reached; }
  [[nodiscard]] bool is_platform(std::size_t part) const {
    return part < roomy_ && traits_[part].area >= least_platform;
  }

  [[nodiscard]] bool is_within(const PartTraits& own, double across, double height) const {
    return bounds_.footprint().grown(across).overlaps(own.bounds.footprint()) &&
           own.bounds.low.z <= bounds_.high.z + height &&
           own.bounds.high.z >= bounds_.low.z - height;
  }

  [[nodiscard]] bool is_room(std::size_t part) const {
    const PartTraits& own = traits_[part];
    return own.area >= 1e5 && own.enclosed >= 0.9 && !is_inside_out(own) &&
           is_within(own, 1500, 600);
  }

  /// A large part beside the rest and about as high, where that lies open.
  [[nodiscard]] bool is_on_course(std::size_t part) const {
    const PartTraits& own = traits_[part];
    return enclosed_area_ < 0.8 * area_ && own.area >= std::max(3e5, 0.02 * area_) &&
           own.faces_down <= 0.5 && own.bounds.low.z <= bounds_.high.z + 150 &&
           is_within(own, 1500, 300) &&
           !bounds_.footprint().grown(500).holds(own.bounds.footprint());
  }

  std::vector<PartTraits> traits_;
  std::size_t roomy_;  // The parts from here on are too narrow to stand in.
  std::vector<std::set<std::uint32_t>> landings_;
  std::vector<Use> uses_;
  Aabb bounds_;  // Of what is used.
  double area_ = 0;
  double enclosed_area_ = 0;
};

}  // namespace

std::vector<Use> guess_uses(const Level& level, const Floor& floor, FloorParts parts,
                            const AgentSettings& agent, std::span<const SpanId> known) {
  // The treads of a stair that is too steep to walk are too narrow to stand on, but can be jumped
  // up.
  const auto roomy = static_cast<std::uint32_t>(parts.sizes.size());
  std::vector<bool> narrow(floor.spans.size());
  for (SpanId span = 0; span < narrow.size(); ++span)
    narrow[span] = parts.of_span[span] == FloorParts::none;
  const FloorParts treads = connected_parts(floor, narrow);
  const FloorParts for_points = connected_parts(floor, std::vector(narrow.size(), true));
  std::vector<std::uint32_t> cracks(roomy);
  for (SpanId span = 0; span < narrow.size(); ++span) {
    if (narrow[span]) {
      parts.of_span[span] = roomy + treads.of_span[span];
    } else {
      cracks[parts.of_span[span]] = for_points.of_span[span];
    }
  }
  parts.sizes.insert(parts.sizes.end(), treads.sizes.begin(), treads.sizes.end());

  PlayedParts played(level, floor, parts, roomy, agent);
  for (const SpanId span : known) played.add(parts.of_span[span], Use::reached);
  if (known.empty()) played.add(played.main_part(), Use::reached);
  if (agent.radius > 0) played.add_likely_parts(cracks);
  std::vector<Use> uses(narrow.size());
  for (SpanId span = 0; span < uses.size(); ++span) uses[span] = played.use_of(parts.of_span[span]);
  return uses;
}

}  // namespace hitcheck::sight
