// Built from the top, by the surface area heuristic over a few bins.
#include "geometry/box_tree.h"

#include <algorithm>
#include <cmath>

namespace hitcheck {
namespace {

std::array<double, 3> components(Vec3 point) {
  return {point.x, point.y, point.z};
}

double half_surface(const Aabb& box) {
  const Vec3 size = box.high - box.low;
  return box.empty() ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

/// Outward, and by enough that rounding never hides a face that lies in a box's side.
float widened(double value, double sign) {
  return static_cast<float>(
      std::clamp(value + sign * (1e-4 + 2e-7 * std::abs(value)), -3e38, 3e38));
}

}  // namespace

BoxTree::Shaft::Shaft(Vec3 origin, const Aabb& directions) {
  std::size_t from_above = 6;
  for (std::size_t plane = 0; plane < 6; ++plane) {
    const bool is_low = plane < 3;
    const double step = components(is_low ? directions.high : directions.low)[plane % 3];
    const double scale = std::abs(step) < 1e-200 ? 1e200 : 1 / step;
    bounds_[is_low == (scale > 0) ? from_below_++ : --from_above] = {
        plane, components(origin)[plane % 3], scale};
  }
}

BoxTree::BoxTree(std::span<const Aabb> boxes) {
  std::vector<Item> items(boxes.size());
  for (std::uint32_t i = 0; i < items.size(); ++i) items[i] = {boxes[i], i};
  nodes_.reserve(items.size() / 2 + 1);
  if (!items.empty()) add_node(items, 0);
}

/// Reorders the items, and says how many go to the first part.
std::size_t BoxTree::split(std::span<Item> items, bool evenly) {
  constexpr std::size_t bins = 12;
  if (evenly || items.size() == 2) return items.size() / 2;
  Aabb centres;
  for (const Item& item : items) centres.add(item.box.centre());
  const std::array<double, 3> sizes = components(centres.high - centres.low);
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
  if (!(sizes[axis] > 1e-9 && sizes[axis] < infinity)) return items.size() / 2;
  const auto along = std::array{&Vec3::x, &Vec3::y, &Vec3::z}[axis];
  const double scale = (bins - 1e-6) / sizes[axis];
  const auto bin_of = [&](const Item& item) {
    const double centre = mix(item.box.low.*along, item.box.high.*along, 0.5);
    return static_cast<std::size_t>((centre - centres.low.*along) * scale);
  };
  std::array<Aabb, bins> boxes;
  std::array<double, bins> counts{};
  for (const Item& item : items) {
    const std::size_t bin = bin_of(item);
    boxes[bin].add(item.box);
    ++counts[bin];
  }
  std::array<double, bins> costs{};  // Of a cut before each bin.
  Aabb before;
  Aabb after;
  double count_before = 0;
  double count_after = 0;
  for (std::size_t bin = 1; bin < bins; ++bin) {
    before.add(boxes[bin - 1]);
    after.add(boxes[bins - bin]);
    costs[bin] += half_surface(before) * (count_before += counts[bin - 1]);
    costs[bins - bin] += half_surface(after) * (count_after += counts[bins - bin]);
  }
  const auto cut =
      static_cast<std::size_t>(std::min_element(costs.begin() + 1, costs.end()) - costs.begin());
  return static_cast<std::size_t>(
      std::partition(items.begin(), items.end(),
                     [&](const Item& item) { return bin_of(item) < cut; }) -
      items.begin());
}

std::uint32_t BoxTree::add_node(std::span<Item> items, std::size_t depth) {
  std::array<std::span<Item>, 4> parts{items};
  for (std::size_t count = 1; count < std::min<std::size_t>(items.size(), 4); ++count) {
    std::span<Item>& largest = *std::ranges::max_element(parts, {}, &std::span<Item>::size);
    // Even splits bound the depth, however the boxes lie.
    const std::size_t first = split(largest, depth + 20 > deepest);
    parts[count] = largest.subspan(first);
    largest = largest.first(first);
  }
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back({});
  for (std::size_t i = 0; i < 4 && !parts[i].empty(); ++i) {
    Aabb box;
    for (const Item& item : parts[i]) box.add(item.box);
    const std::uint32_t child =
        parts[i].size() == 1 ? leaf + parts[i].front().index : add_node(parts[i], depth + 1);
    Node& node = nodes_[index];
    node.children[i] = child;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      node.planes[axis][i] = widened(components(box.low)[axis], -1);
      node.planes[axis + 3][i] = widened(components(box.high)[axis], 1);
    }
  }
  return index;
}

}  // namespace hitcheck
