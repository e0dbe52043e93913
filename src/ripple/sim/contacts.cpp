// Conservative advancement: with a gap g and a closing speed of at most v, nothing touches within
// g / v seconds.
#include "ripple/sim/contacts.h"

#include "core/parallel.h"
#include "core/wording.h"
#include "geometry/box_tree.h"
#include "physics/convex_distance.h"

namespace hitcheck::ripple {
namespace {

constexpr double contact_gap = 1e-3;

/// The surface at rest about its origin. Projectiles are brought into that space.
class Shield {
 public:
  explicit Shield(const Actor& surface)
      : surface_(surface),
        pieces_(convex_pieces({surface.body.shape, {surface.body.transform.axes, {}}})) {
    std::vector<Aabb> boxes;
    for (const Convex& piece : pieces_) bounds_.add(boxes.emplace_back(piece.bounds()));
    tree_ = BoxTree(boxes);
  }

  [[nodiscard]] double radius() const {
    return length(bounds_.centre()) + length(bounds_.high - bounds_.low) / 2;
  }

  [[nodiscard]] Convex ball_at(const Projectile& projectile, double time) const {
    const Transform place = surface_.motion.applied({{}, surface_.body.transform.origin}, time);
    const Vec3 centre = place.inverse() *
                        (projectile.location + projectile.velocity * (time - projectile.life.low));
    return Convex::swept_sphere(centre, centre, projectile.radius);
  }

  /// The gap, which may be too small if it is wide, and the piece that is nearest.
  [[nodiscard]] std::pair<double, std::size_t> gap_to(const Convex& ball) const {
    const double reach = radius() / 16;
    std::pair nearest(std::max(ball.bounds().distance_to(bounds_), reach), pieces_.size());
    tree_.overlapping(ball.bounds().grown(reach), [&](std::size_t piece) {
      nearest = std::min(nearest, {distance(pieces_[piece], ball), piece});
    });
    return nearest;
  }

  [[nodiscard]] Vec3 own_point(std::size_t piece, const Convex& ball) const {
    return surface_.body.transform.axes.inverse() * nearest_point(pieces_[piece], ball);
  }

  [[nodiscard]] bool has(std::size_t piece) const { return piece < pieces_.size(); }

 private:
  const Actor& surface_;
  std::vector<Convex> pieces_;
  Aabb bounds_;
  BoxTree tree_;
};

std::vector<Impact> contacts_of(const Shield& shield, const Motion& motion,
                                const Projectile& projectile) {
  constexpr int most_steps = 5'000'000;
  std::vector<Impact> contacts;
  bool touches = true;  // One that starts inside has not struck.
  double time = projectile.life.low;
  for (int step = 0; step < most_steps; ++step) {
    const Convex ball = shield.ball_at(projectile, time);
    const auto [gap, piece] = shield.gap_to(ball);
    const bool was_clear = !touches;
    touches = shield.has(piece) && gap <= (was_clear ? contact_gap : 100 * contact_gap);
    if (touches && was_clear)
      contacts.push_back({time, shield.own_point(piece, ball), projectile.name});
    if (time >= projectile.life.high || (projectile.consumed && !contacts.empty())) return contacts;
    const VelocityBound bound = motion.velocity_bound(time);
    const double speed =
        length(projectile.velocity) + bound.linear + bound.angular * shield.radius();
    // Stopping a little short keeps the two apart, so that Bullet has a nearest point to give.
    const double stride = touches ? shield.radius() / 500 : gap - contact_gap / 2;
    time = std::min(std::max(std::min(time + stride / std::max(speed, 1e-9), bound.until),
                             std::nextafter(time, infinity)),
                    projectile.life.high);
  }
  throw InputError(rules::invalid_setting, projectile.place,
                   quote(projectile.name) +
                       " grazes the surface for more than 5,000,000 steps, which is the limit",
                   "Give it a shorter lifetime.");
}

}  // namespace

std::vector<Impact> impacts_of(const RippleInput& input, int jobs) {
  const Shield shield(input.surface);
  std::vector<std::vector<Impact>> contacts(input.projectiles.size());
  parallel_for(contacts.size(), jobs, [&](std::size_t i) {
    contacts[i] = contacts_of(shield, input.surface.motion, input.projectiles[i]);
  });
  std::vector<Impact> impacts = input.listed;
  for (const std::vector<Impact>& found : contacts)
    impacts.insert(impacts.end(), found.begin(), found.end());
  std::ranges::stable_sort(impacts, {}, &Impact::time);
  return impacts;
}

}  // namespace hitcheck::ripple
