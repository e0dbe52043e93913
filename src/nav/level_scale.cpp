#include "nav/level_scale.h"

#include "core/random.h"

namespace hitcheck {
namespace {

/// The natural logarithm to within 0.001, from operations that give the same bits everywhere.
double rough_log(double value) {
  constexpr int halvings = 16;
  for (int i = 0; i < halvings; ++i) value = std::sqrt(value);
  return (value - 1) * (1U << halvings);
}

struct Weighted {
  double value = 0;
  double weight = 1;
};

std::optional<double> middle_of(std::vector<Weighted> samples, std::size_t least) {
  if (samples.size() < least) return std::nullopt;
  std::ranges::sort(samples, {}, [](Weighted own) { return std::pair(own.value, own.weight); });
  double left = 0;
  for (const Weighted& sample : samples) left += sample.weight / 2;
  for (const Weighted& sample : samples) {
    left -= sample.weight;
    if (left <= 0) return sample.value;
  }
  return samples.back().value;
}

class ScaleSurvey {
 public:
  ScaleSurvey(const World& world, double across) : world_(world), hair_(1e-5 * across) {}

  void add_face(const Triangle& triangle) {
    const Vec3 front = normalized(area_normal(triangle));
    const Vec3 middle = (triangle[0] + triangle[1] + triangle[2]) / 3;
    const double top = bounds_of(triangle).high.z;
    const std::optional<double> foot = floor_under(middle + front * hair_);
    if (!foot) return;
    if (front.z < -0.99) return add_lintel(middle, middle.z - *foot);
    if (std::abs(front.z) > 0.1) return;
    walls.push_back({top - *foot, length(area_normal(triangle))});
    const auto is_tread = [&](double back, double z) {
      const auto found =
          floor_under(at_height((middle - front * back).xy(), z + (top - *foot) / 2));
      return found && std::abs(*found - z) < 0.1 * (top - *foot);
    };
    // A riser has a tread behind it, and two more follow at the same rise.
    const double rise = top - *foot;
    if (is_tread(hair_, top) &&
        std::ranges::any_of(std::array{0.8, 1.2, 1.7, 2.4}, [&](double run) {
          return is_tread(1.5 * run * rise, top + rise) &&
                 is_tread(2.5 * run * rise, top + 2 * rise);
        }))
      steps.push_back({rise});
  }

  /// Up through the level, for each floor that has a ceiling.
  void add_column(Vec2 point) {
    std::optional<double> floor;
    Ray up{at_height(point, world_.bounds().low.z - hair_), {0, 0, 1}};
    for (int surfaces = 0; surfaces < 32; ++surfaces) {
      const std::optional<RayHit> hit = world_.cast(up, infinity);
      if (!hit) return;
      up.origin.z += hit->distance + hair_;
      if (floor && !hit->is_back) ceilings.push_back({up.origin.z - *floor});
      floor = hit->is_back && hit->normal.z < -0.9 ? std::optional(up.origin.z) : std::nullopt;
    }
  }

  std::vector<Weighted> steps;
  std::vector<Weighted> doors;
  std::vector<Weighted> ceilings;
  std::vector<Weighted> walls;

 private:
  [[nodiscard]] std::optional<double> floor_under(Vec3 point) const {
    const std::optional<RayHit> hit = world_.cast({point, {0, 0, -1}}, infinity);
    if (!hit || hit->is_back || hit->normal.z < 0.9 || hit->distance < hair_ / 2)
      return std::nullopt;
    return point.z - hit->distance;
  }

  /// A door is an opening that is higher than it is wide, with open floor before and behind it.
  void add_lintel(Vec3 middle, double height) {
    const auto room = [&](Vec2 way, double share) {
      const auto hit =
          world_.cast({middle - Vec3{0, 0, share * height}, at_height(way, 0)}, height);
      return hit ? hit->distance : height;
    };
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
      const Vec2 side = perpendicular(way);
      const double width = room(side, 0.5) + room(side * -1, 0.5);
      const Vec3 beyond = middle + at_height(way * (height / 3), -height / 2);
      if (width > height / 4 && width < 0.9 * height &&
          room(way, 0.5) + room(way * -1, 0.5) > 1.5 * height &&
          !world_.cast({beyond, {0, 0, 1}}, 0.55 * height))
        doors.push_back({height});
    }
  }

  const World& world_;
  double hair_;
};

}  // namespace

double LevelScale::oddness(double factor) const {
  // Each is spread about its usual size by so many times e. One that is far off may be something
  // else, such as a shelf taken for a stair, so it counts for no more than a fixed amount.
  const auto odd = [&](std::optional<double> size, double usual, double spread, double most) {
    const double off = size ? rough_log(*size * factor / usual) / spread : 0;
    return std::min(off * off / 2, most);
  };
  return odd(step, 24, 0.5, 3) + odd(door, 260, 0.35, 3) + odd(ceiling, 450, 0.7, 3) +
         odd(wall, 450, 0.55, 3) + odd(across, 6000, 1.2, infinity);
}

LevelScale measure_scale(const World& world, const Rect& area) {
  constexpr std::size_t most_faces = 6000;
  constexpr int columns = 400;
  const double across = length(area.size());
  ScaleSurvey survey(world, across);
  const std::span<const World::Face> faces = world.faces();
  Random random(1);
  for (std::size_t i = 0; i < std::min(faces.size(), most_faces); ++i)
    survey.add_face(faces[faces.size() <= most_faces ? i : random.below(faces.size())].triangle);
  for (int i = 0; i < columns; ++i) {
    const double x = random.uniform(area.low.x, area.high.x);
    survey.add_column({x, random.uniform(area.low.y, area.high.y)});
  }
  return {middle_of(std::move(survey.steps), 4), middle_of(std::move(survey.doors), 2),
          middle_of(std::move(survey.ceilings), columns / 20),
          middle_of(std::move(survey.walls), 4), across};
}

}  // namespace hitcheck
