#include "plot/heat_table.h"

namespace hitcheck {
namespace {

constexpr Font text_font{16, true};
constexpr Font detail_font{13};
constexpr double head_height = 72;
constexpr double row_height = 48;
constexpr Interval cell_width{135, 240};

double heading_width(const HeatTable& table) {
  double width = text_width(table.rows_title, detail_font);
  for (const Heading& row : table.rows) {
    width = std::max({width, text_width(row.text, text_font), text_width(row.detail, detail_font)});
  }
  return std::ceil(std::min(width, 360.0)) + 20;
}

void draw_lines(Canvas& canvas, const Rect& box, const Heading& lines, Colour ink, Align align) {
  const Vec2 anchor{align == Align::left ? box.low.x : box.centre().x, box.centre().y};
  const double room = box.size().x - 8;
  canvas.text(anchor - Vec2{0, lines.detail.empty() ? 0.0 : 9.0},
              fitted(lines.text, text_font, room), text_font, ink, align);
  canvas.text(anchor + Vec2{0, 10}, fitted(lines.detail, detail_font, room), detail_font,
              ink.faded(0.85), align);
}

}  // namespace

Vec2 HeatTable::size(double width) const {
  return {
      std::max(width, heading_width(*this) + cell_width.low * static_cast<double>(columns.size())),
      head_height + row_height * static_cast<double>(rows.size()) + 8};
}

void HeatTable::draw(Canvas& canvas, const Rect& frame) const {
  const double left = heading_width(*this);
  const double width = std::floor(
      std::min((frame.size().x - left) / static_cast<double>(columns.size()), cell_width.high));
  const auto cell_box = [&](double row, std::size_t column) {
    return Rect::sized(frame.low + Vec2{left + width * static_cast<double>(column),
                                        head_height + row_height * row},
                       {width, row_height});
  };
  canvas.text(frame.low + Vec2{0, head_height - 14}, rows_title, detail_font, colours::quiet_ink);
  canvas.text(frame.low + Vec2{left + width * static_cast<double>(columns.size()) / 2, 12},
              columns_title, detail_font, colours::quiet_ink, Align::centre);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    draw_lines(canvas, cell_box(-1, column), columns[column], colours::ink, Align::centre);
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double top = cell_box(static_cast<double>(row), 0).low.y;
    draw_lines(canvas, Rect::sized({frame.low.x, top}, {left, row_height}), rows[row], colours::ink,
               Align::left);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Rect box = cell_box(static_cast<double>(row), column).grown(-1);
      const auto& cell = cells[row][column];
      canvas.draw(box, {.fill = cell ? cell->colour : colours::none,
                        .line = cell ? colours::none : colours::grid,
                        .width = 1});
      if (cell)
        draw_lines(canvas, box, {cell->text, cell->detail}, ink_on(cell->colour), Align::centre);
    }
  }
}

}  // namespace hitcheck
