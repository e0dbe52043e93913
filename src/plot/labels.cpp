#include "plot/labels.h"

namespace hitcheck {
namespace {

constexpr Font label_font{14, true};

std::string shown_text(const Label& label) {
  return fitted(label.text, label_font, 260);
}

Rect free_box(const Label& label, const Rect& area, std::span<const Rect> taken) {
  const Vec2 half{text_width(shown_text(label), label_font) / 2 + 5, 10};
  for (const double gap : {4.0, 22.0, 44.0, 72.0}) {
    const Vec2 reach = label.subject.size() / 2 + half + Vec2{gap, gap};
    for (const Vec2 side :
         {Vec2{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}) {
      const Vec2 centre = label.subject.centre() + Vec2{side.x * reach.x, side.y * reach.y};
      const Rect box{centre - half, centre + half};
      if (area.holds(box) &&
          std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); }))
        return box;
    }
  }
  return {};
}

Vec2 nearest_in(const Rect& rect, Vec2 point) {
  return {std::clamp(point.x, rect.low.x, rect.high.x),
          std::clamp(point.y, rect.low.y, rect.high.y)};
}

}  // namespace

std::vector<Rect> place_labels(std::span<const Label> labels, const Rect& area) {
  std::vector<Rect> taken;
  for (const Label& label : labels) taken.push_back(label.subject);
  std::vector<Rect> boxes;
  for (const Label& label : labels) {
    boxes.push_back(area.overlaps(label.subject) && !label.text.empty()
                        ? free_box(label, area, taken)
                        : Rect());
    if (!boxes.back().empty()) taken.push_back(boxes.back().grown(2));
  }
  return boxes;
}

void draw_labels(Canvas& canvas, std::span<const Label> labels, const Rect& area) {
  const std::vector<Rect> boxes = place_labels(labels, area);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (boxes[i].empty() || boxes[i].grown(5).overlaps(labels[i].subject)) continue;
    const Vec2 from = nearest_in(boxes[i], labels[i].subject.centre());
    canvas.stroke({from, nearest_in(labels[i].subject, from)},
                  {.line = labels[i].colour, .width = 1});
  }
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (boxes[i].empty()) continue;
    canvas.draw(boxes[i], {.fill = colours::paper.faded(0.85)});
    canvas.text(boxes[i].centre(), shown_text(labels[i]), label_font, labels[i].colour,
                Align::centre);
  }
}

}  // namespace hitcheck
