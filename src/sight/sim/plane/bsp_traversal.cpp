// Front-to-back BSP traversal, which gives the visibility polygon of an eye. The walls come
// nearest first, so each simply takes the bearings that are still open, and a part of the tree
// that lies behind closed ones is skipped.
#include "sight/sim/plane/wall_bsp.h"

namespace hitcheck::sight {

class BspTraversal {
 public:
  BspTraversal(const WallBsp& index, Vec2 eye, const StarRegion& limits)
      : index_(index), eye_(eye), spans_(1) {
    spans_.reserve(1024);
    for (const Sector& sector : limits) {
      range_ = std::max(range_, sector.limit.radius);
      if (sector.limit.radius == 0) continue;
      // An empty span for each opening to hang its walls on.
      spans_.back().next = static_cast<std::uint32_t>(spans_.size());
      spans_.push_back({sector.from, sector.from});
      open_.push_back({sector.from, sector.to, static_cast<std::uint32_t>(spans_.size() - 1)});
    }
    if (index.nodes_.size() > 1) visit(1);
  }

  /// Unbounded where no wall was met.
  [[nodiscard]] StarRegion region() const {
    StarRegion region;
    region.reserve(spans_.size());
    Bearing reached = 0;
    std::uint32_t last_wall = 0;
    const auto leave_open = [&](Bearing until) {
      if (until > reached) region.push_back({reached, until, {.radius = infinity}});
    };
    for (std::uint32_t at = spans_[0].next; at != 0; at = spans_[at].next) {
      const Span& span = spans_[at];
      if (span.from == span.to) continue;
      leave_open(span.from);
      if (!region.empty() && span.from == reached && span.wall == last_wall) {
        region.back().to = span.to;
      } else {
        const Wall& wall = index_.walls_[span.wall];
        region.push_back({span.from, span.to,
                          wall_limit({wall.segment.a - eye_, wall.segment.b - eye_}, wall.body)});
      }
      reached = span.to;
      last_wall = span.wall;
    }
    leave_open(4);
    return region;
  }

 private:
  /// Bearings that a wall has taken, in a list by bearing.
  struct Span {
    Bearing from = 0;
    Bearing to = 0;
    std::uint32_t wall = 0;
    std::uint32_t next = 0;
  };
  struct Opening {
    Bearing from;
    Bearing to;
    std::uint32_t after;  // The span before it.
  };

  /// The first opening that ends beyond `bearing`. The search has no branch to mispredict.
  [[nodiscard]] std::size_t opening_beyond(Bearing bearing) const {
    std::size_t first = 0;
    for (std::size_t count = open_.size(); count > 1; count -= count / 2)
      first += open_[first + count / 2 - 1].to <= bearing ? count / 2 : 0;
    return first + static_cast<std::size_t>(!open_.empty() && open_[first].to <= bearing);
  }

  [[nodiscard]] bool any_open(Bearing from, Bearing to) const {
    if (open_.empty()) return false;
    if (from > to) return open_.back().to > from || open_.front().from < to;
    const std::size_t first = opening_beyond(from);
    return first < open_.size() && open_[first].from < to;
  }

  [[nodiscard]] bool may_show(const Rect& bounds) const {
    const Vec2 low = bounds.low - eye_;
    const Vec2 high = bounds.high - eye_;
    const Vec2 away{std::max(std::max(low.x, -high.x), 0.0),
                    std::max(std::max(low.y, -high.y), 0.0)};
    const double squared = dot(away, away);
    if (squared == 0) return true;
    // The two corners on the box's outline, as seen from the eye.
    const bool right = low.x > 0;
    const bool left = high.x < 0;
    const bool below = low.y > 0;
    const bool above = high.y < 0;
    const Vec2 first{below || (!above && left) ? high.x : low.x,
                     left || (!right && above) ? high.y : low.y};
    const Vec2 last{above || (!below && left) ? high.x : low.x,
                    right || (!left && above) ? high.y : low.y};
    return squared <= range_ * range_ && any_open(bearing_of(first), bearing_of(last));
  }

  void take(Bearing from, Bearing to, std::uint32_t wall) {
    for (std::size_t i = opening_beyond(from); i < open_.size() && open_[i].from < to;) {
      const Opening opening = open_[i];
      const auto span = static_cast<std::uint32_t>(spans_.size());
      spans_.push_back({std::max(from, opening.from), std::min(to, opening.to), wall,
                        spans_[opening.after].next});
      spans_[opening.after].next = span;
      const auto place = open_.begin() + static_cast<std::ptrdiff_t>(i);
      if (from > opening.from) {
        place->to = from;
        if (to < opening.to) open_.insert(place + 1, {to, opening.to, span});
        ++i;
      } else if (to < opening.to) {
        *place = {to, opening.to, span};
      } else {
        open_.erase(place);
      }
    }
  }

  void add(const WallBsp::Piece& piece) {
    const Vec2 a = piece.segment.a - eye_;
    const Vec2 b = piece.segment.b - eye_;
    const double turn = cross(a, b);
    // Seen edge on, a wall hides nothing, and its distance along a bearing is mostly rounding.
    if (turn * turn <= 1e-20 * dot(a, a) * dot(b, b)) return;
    const Bearing from = bearing_of(turn > 0 ? a : b);
    const Bearing to = bearing_of(turn > 0 ? b : a);
    if (from < to) return take(from, to, piece.wall);
    if (from < 4) take(from, 4, piece.wall);
    if (to > 0) take(0, to, piece.wall);
  }

  void visit(std::uint32_t index) {
    while (index != 0) {
      const WallBsp::Node& node = index_.nodes_[index];
      if ((node.children[0] | node.children[1]) != 0 && !may_show(node.bounds)) return;
      const std::size_t near = dot(node.normal, eye_) > node.offset ? 1 : 0;
      visit(node.children[near]);
      for (std::uint32_t i = 0; i < node.count; ++i) add(index_.pieces_[node.first + i]);
      index = node.children[1 - near];
    }
  }

  const WallBsp& index_;
  Vec2 eye_;
  double range_ = 0;
  std::vector<Span> spans_;  // The first is the head of the list.
  std::vector<Opening> open_;
};

StarRegion WallBsp::visible(Vec2 eye, const StarRegion& limits) const {
  StarRegion region = BspTraversal(*this, eye, limits).region();
  const Rect& all = nodes_[std::min<std::size_t>(nodes_.size() - 1, 1)].bounds;
  const Vec2 farthest{std::max(all.high.x - eye.x, eye.x - all.low.x),
                      std::max(all.high.y - eye.y, eye.y - all.low.y)};
  const bool enclosed =
      limits.size() == 1 && length(farthest) < limits[0].limit.radius &&
      std::ranges::all_of(region, [](const Sector& sector) { return sector.limit.is_wall(); });
  if (enclosed) return region;
  std::vector<StarRegion> both{limits};
  both.push_back(std::move(region));
  return intersection_of(std::move(both));
}

}  // namespace hitcheck::sight
