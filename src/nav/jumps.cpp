// From every few spans at a part's edge, the cells straight ahead are searched for a landing.
#include "nav/jumps.h"

namespace hitcheck {
namespace {

class Jumper {
 public:
  Jumper(const World& world, const Floor& floor, const FloorParts& parts,
         const AgentSettings& agent, const Jumps& jumps)
      : world_(world), floor_(floor), parts_(parts), agent_(agent), jumps_(jumps) {}

  void add_landings(SpanId span, Vec2 side, std::set<std::uint32_t>& landings) const {
    const Vec3 from = floor_.point(span);
    const std::uint32_t part = parts_.of_span[span];
    const double cell = floor_.grid.cell;
    std::uint32_t tried = part;
    int tries = 0;
    for (int cells = 1; cells * cell <= std::max(jumps_.lengths[part], cell); ++cells) {
      const auto index = floor_.grid.cell_at(from.xy() + side * (cells * cell));
      const SpanId landing = index ? floor_.below(*index, from.z + jumps_.height) : no_span;
      if (landing == no_span || floor_.spans[landing].z < from.z - jumps_.drop) continue;
      const std::uint32_t other = parts_.of_span[landing];
      if (other == part || cells * cell > std::max(jumps_.lengths[other], cell) ||
          landings.contains(other))
        continue;
      // Its nearest cell may lie too close under a ledge.
      tries = other == tried ? tries + 1 : 0;
      tried = other;
      if ((tries == 0 || tries == 4) && can_jump(from, floor_.point(landing)))
        landings.insert(other);
    }
  }

 private:
  /// Up, across at the higher of the two floors, and down: for its middle and for both its sides.
  [[nodiscard]] bool can_jump(Vec3 from, Vec3 to) const {
    const Vec3 side =
        at_height(normalized(perpendicular((to - from).xy())) * (0.9 * agent_.radius), 0);
    const double top = std::max(from.z, to.z);
    // The body is longer than the line between its two centres, too.
    const Vec2 ahead = std::abs(to.z - from.z) <= agent_.max_step
                           ? normalized((to - from).xy()) * agent_.radius
                           : Vec2();
    const Vec3 start = at_height(from.xy() - ahead, top);
    const Vec3 end = at_height(to.xy() + ahead, top);
    const Vec3 knee{0, 0, agent_.max_step + 0.1};
    const Vec3 head{0, 0, 0.9 * agent_.headroom};
    const auto is_open_at = [&](double share) {
      return is_open(start + knee + side * share, end + knee + side * share) &&
             is_open(start + head + side * share, end + head + side * share);
    };
    return std::ranges::all_of(std::array{0.0, 1.0, -1.0, 0.5, -0.5}, is_open_at) &&
           is_open(from + knee, start + head) && is_open(end + head, to + knee);
  }

  [[nodiscard]] bool is_open(Vec3 from, Vec3 to) const {
    for (int faces = 0; faces < 16; ++faces) {
      const std::optional<RayHit> hit = world_.between(from, to);
      if (!hit || !jumps_.doors[hit->body]) return !hit;
      from = from + normalized(to - from) * (hit->distance + 0.01);
    }
    return false;
  }

  const World& world_;
  const Floor& floor_;
  const FloorParts& parts_;
  const AgentSettings& agent_;
  const Jumps& jumps_;
};

}  // namespace

std::vector<std::set<std::uint32_t>> jumps_between(const World& world, const Floor& floor,
                                                   const FloorParts& parts,
                                                   const AgentSettings& agent, const Jumps& jumps) {
  const Grid& grid = floor.grid;
  const Jumper jumper(world, floor, parts, agent, jumps);
  const auto every = static_cast<std::size_t>(std::max(30 / grid.cell, 1.0));
  std::vector<std::set<std::uint32_t>> landings(parts.sizes.size());
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    const FloorSpan& own = floor.spans[span];
    const std::uint32_t part = parts.of_span[span];
    for (std::size_t side = 0; side < 4; ++side) {
      const bool at_edge = own.next[side] == no_span || parts.of_span[own.next[side]] != part;
      if (at_edge &&
          (side % 2 == 0 ? own.cell / grid.columns : own.cell % grid.columns) % every == 0)
        jumper.add_landings(span, cell_sides[side], landings[part]);
    }
  }
  return landings;
}

}  // namespace hitcheck
