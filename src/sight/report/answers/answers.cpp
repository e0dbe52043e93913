#include "sight/report/answers/answers.h"

namespace hitcheck::sight {

std::vector<FloorScale> AnswerReport::all(const Answers& answers, const FloorScale& watched) const {
  const Questions& asked = input.questions;
  std::vector<FloorScale> scales;
  scales.reserve(answers.routes.size());
  for (std::size_t i = 0; i < answers.routes.size(); ++i)
    scales.push_back(route(asked.intruders[i], answers.routes[i], watched, i));
  if (asked.spawns && answers.spawns) scales.push_back(spawns(*asked.spawns, *answers.spawns));
  if (asked.lines && answers.lines) scales.push_back(lines(*asked.lines, *answers.lines));
  for (std::size_t i = 0; asked.cover && i < answers.cover.size(); ++i)
    scales.push_back(cover(*asked.cover, answers.cover[i], i == 1));
  if (asked.cameras && answers.cameras) scales.push_back(cameras(*asked.cameras, *answers.cameras));
  std::string text;
  for (const FloorScale& scale : scales) text += scale.answer + " ";
  output.headline = text + output.headline;
  return scales;
}

}  // namespace hitcheck::sight
