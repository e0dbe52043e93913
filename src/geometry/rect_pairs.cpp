// The plane is cut into strips about twice as high as a typical rectangle, and each is swept along
// X. A pair belongs to the strip in which its overlap begins.
#include "geometry/rect_pairs.h"

namespace hitcheck {
namespace {

struct StripEntry {
  Rect rect;
  std::uint32_t index;
  bool begins;  ///< In this strip.
};

struct Strips {
  double start = 0;
  double per_centimetre = 0;
  std::size_t count = 1;

  [[nodiscard]] std::size_t at(double y) const {
    return static_cast<std::size_t>(
        std::min((y - start) * per_centimetre, static_cast<double>(count - 1)));
  }
};

Strips strips_for(std::span<const Rect> rects) {
  Rect all;
  double heights = 0;
  double count = 0;
  for (const Rect& rect : rects) {
    if (rect.empty()) continue;
    all.add(rect);
    heights += rect.size().y;
    ++count;
  }
  if (heights == 0) return {.start = all.low.y};
  const double strips = std::clamp(std::floor(all.size().y * count / (2 * heights)), 1.0, count);
  return {all.low.y, strips / all.size().y, static_cast<std::size_t>(strips)};
}

void sweep_strip(std::span<StripEntry> strip, std::vector<IndexPair>& pairs, std::size_t most) {
  std::ranges::sort(strip, [](const StripEntry& a, const StripEntry& b) {
    return std::pair(a.rect.low.x, a.index) < std::pair(b.rect.low.x, b.index);
  });
  for (auto one = strip.begin(); one != strip.end() && pairs.size() <= most; ++one) {
    for (auto other = one + 1; other != strip.end() && other->rect.low.x <= one->rect.high.x;
         ++other) {
      if ((one->begins || other->begins) && one->rect.overlaps(other->rect))
        pairs.push_back({std::min(one->index, other->index), std::max(one->index, other->index)});
    }
  }
}

}  // namespace

std::vector<IndexPair> overlapping_pairs(std::span<const Rect> rects, std::size_t most) {
  const Strips strips = strips_for(rects);
  const auto for_each_entry = [&](const auto& take) {
    for (std::uint32_t i = 0; i < rects.size(); ++i) {
      if (rects[i].empty()) continue;
      const std::size_t first = strips.at(rects[i].low.y);
      for (std::size_t strip = first; strip <= strips.at(rects[i].high.y); ++strip)
        take(strip, StripEntry{rects[i], i, strip == first});
    }
  };
  std::vector<std::size_t> ends(strips.count + 1);
  for_each_entry([&](std::size_t strip, const StripEntry& /*entry*/) { ++ends[strip + 1]; });
  for (std::size_t strip = 1; strip < ends.size(); ++strip) ends[strip] += ends[strip - 1];
  std::vector<StripEntry> entries(ends.back());
  for_each_entry(
      [&](std::size_t strip, const StripEntry& entry) { entries[ends[strip]++] = entry; });

  std::vector<IndexPair> pairs;
  for (std::size_t strip = 0, start = 0; strip < strips.count; start = ends[strip++])
    sweep_strip(std::span(entries).subspan(start, ends[strip] - start), pairs, most);
  return pairs;
}

}  // namespace hitcheck
