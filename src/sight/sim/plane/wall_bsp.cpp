// Building the partition. Large sets are halved along an axis, which keeps the tree shallow and its
// boxes tight; small ones are divided along their own walls.
#include "sight/sim/plane/wall_bsp.h"

namespace hitcheck::sight {
namespace {

/// Centimetres within which a point lies on a line.
constexpr double on_line = 1e-7;

/// Each quad of a mesh is cut into two pieces, and a long wall may be many quads.
bool extend(Wall& wall, const Wall& next) {
  for (Vec2* end : {&wall.segment.a, &wall.segment.b}) {
    const Vec2 start = end == &wall.segment.a ? wall.segment.b : wall.segment.a;
    if (wall.body != next.body || (*end != next.segment.a && *end != next.segment.b)) continue;
    const Vec2 further = *end == next.segment.a ? next.segment.b : next.segment.a;
    if (dot(*end - start, further - *end) <= 0 ||
        std::abs(cross(normalized(further - start), *end - start)) > 1e-9)
      continue;
    *end = further;
    return true;
  }
  return false;
}

}  // namespace

WallBsp::WallBsp(std::span<const Wall> walls) : nodes_(1) {
  for (const Wall& wall : walls) {
    if (wall.segment.a != wall.segment.b) walls_.push_back(wall);
    while (walls_.size() > 1 && extend(walls_[walls_.size() - 2], walls_.back())) walls_.pop_back();
  }
  std::vector<Piece> pieces(walls_.size());
  for (std::uint32_t i = 0; i < pieces.size(); ++i) pieces[i] = {walls_[i].segment, i};
  build(std::move(pieces), 32);
}

std::array<std::vector<WallBsp::Piece>, 2> WallBsp::divide(std::span<const Piece> pieces,
                                                           const Node& node, const Piece* divider) {
  std::array<std::vector<Piece>, 2> sides;
  for (const Piece& piece : pieces) {
    const auto [a, b] = piece.segment;
    const double at_a = dot(node.normal, a) - node.offset;
    const double at_b = dot(node.normal, b) - node.offset;
    if (&piece == divider || std::max(std::abs(at_a), std::abs(at_b)) <= on_line) {
      pieces_.push_back(piece);
    } else if (std::min(at_a, at_b) >= -on_line || std::max(at_a, at_b) <= on_line) {
      sides[at_a + at_b > 0 ? 1 : 0].push_back(piece);
    } else {
      const Vec2 cut = mix(a, b, at_a / (at_a - at_b));
      sides[at_a > 0 ? 1 : 0].push_back({{a, cut}, piece.wall});
      sides[at_b > 0 ? 1 : 0].push_back({{cut, b}, piece.wall});
    }
  }
  return sides;
}

std::uint32_t WallBsp::build(std::vector<Piece> pieces, int axis_splits) {
  constexpr std::size_t few = 12;
  if (pieces.empty()) return 0;
  Node node{.first = static_cast<std::uint32_t>(pieces_.size())};
  for (const Piece& piece : pieces) {
    node.bounds.add(piece.segment.a);
    node.bounds.add(piece.segment.b);
  }
  const Piece* divider = nullptr;
  if (pieces.size() > few && axis_splits > 0) {
    node.normal = node.bounds.size().x > node.bounds.size().y ? Vec2{1, 0} : Vec2{0, 1};
    std::vector<double> ends(pieces.size());
    std::ranges::transform(pieces, ends.begin(),
                           [&](const Piece& piece) { return dot(node.normal, piece.segment.a); });
    std::ranges::nth_element(ends, ends.begin() + std::ssize(ends) / 2);
    node.offset = ends[ends.size() / 2];
  } else {
    divider = &pieces[pieces.size() / 2];
    const Segment2& whole = walls_[divider->wall].segment;
    node.normal = normalized(perpendicular(whole.b - whole.a));
    node.offset = dot(node.normal, whole.a);
  }

  std::array<std::vector<Piece>, 2> sides = divide(pieces, node, divider);
  node.count = static_cast<std::uint32_t>(pieces_.size()) - node.first;
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back(node);
  for (std::size_t side = 0; side < 2; ++side) {
    // Where long walls cross or many meet, halving gains little and is soon given up.
    const int left = 8 * sides[side].size() > 7 * pieces.size() ? axis_splits - 8 : axis_splits - 1;
    const std::uint32_t child = build(std::move(sides[side]), left);
    nodes_[index].children[side] = child;
  }
  return index;
}

}  // namespace hitcheck::sight
