#include "physics/world.h"

#include "physics/convex_distance.h"
#include "support/check.h"

namespace hitcheck::test {

static Body block(double half_size, bool inward) {
  Mesh mesh = world_meshes({Box{Vec3{1, 1, 1} * half_size}}).front();
  for (Mesh::Face& face : mesh.faces) {
    if (inward) std::swap(face[1], face[2]);
  }
  return {Surface{std::make_shared<const Mesh>(mesh)}};
}

TEST_CASE("A ray stops on the first surface, as Bullet's distances measure it") {
  Random random(7);
  const std::array<Shape, 4> shapes{Box{{40, 20, 30}}, Capsule{20, 60}, Capsule{30, 0},
                                    Cylinder{25, 40}};
  std::vector<Body> bodies;
  for (std::size_t i = 0; i < 16; ++i) {
    const Vec3 scale = i < 8 ? Vec3{1, 1, 1} : Vec3{-1.5, 0.7, 1.2};
    bodies.push_back({shapes[i % 4],
                      {axes_of(random_rotator(random)).scaled(scale), random_point(random, 150)}});
  }
  const World world(bodies);
  int hits = 0;
  for (int i = 0; i < 400; ++i) {
    const Vec3 origin = normalized(random_point(random, 1)) * 500;
    const Ray ray{origin, normalized(random_point(random, 150) - origin)};
    const auto hit = world.cast(ray, 1000);
    const Convex flight =
        Convex::swept_sphere(origin, ray.at(hit ? hit->distance - 0.01 : 1000), 0);
    for (const Body& body : bodies) REQUIRE(distance(flight, convex_pieces(body).front()) > 0);
    if (!hit) continue;
    ++hits;
    const Vec3 above = ray.at(hit->distance) + hit->normal;
    REQUIRE_THAT(
        distance(Convex::swept_sphere(above, above, 0), convex_pieces(bodies[hit->body]).front()),
        near(1, 1e-4));
  }
  CHECK(hits > 100);
}

TEST_CASE("Surfaces block from inside too, and of two in one place the earlier body is hit") {
  const World world(std::array{block(100, false), block(100, false)});
  const RayHit hit = world.cast({{0, 0, 0}, {1, 0, 0}}, 500).value();
  CHECK_THAT(hit.distance, near(100));
  CHECK(hit.normal == Vec3{-1, 0, 0});
  CHECK(hit.body == 0);
  CHECK_FALSE(world.cast({{0, 0, 0}, {1, 0, 0}}, 99));
}

TEST_CASE("A closed mesh is solid, unless it is a room that faces inward") {
  const Vec3 point{50, 50, 50};
  CHECK(World(std::array{block(100, false)}).solid_at(point) == 0U);
  CHECK_FALSE(World(std::array{block(40, false)}).solid_at(point));
  CHECK(World(std::array{block(100, true)}).solid_at(point) == 0U);
  CHECK_FALSE(World(std::array{block(100, true), block(10, false)}).solid_at(point));

  Mesh open = world_meshes(block(100, false)).front();
  open.faces.pop_back();
  CHECK_FALSE(World(std::array{Body{Surface{std::make_shared<const Mesh>(open)}}}).solid_at(point));
}

}  // namespace hitcheck::test
