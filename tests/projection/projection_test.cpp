#include <numbers>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// The top of "high" is halfway to the camera, so it is drawn at twice its size, out to x = 700.
static Ran two_boxes(const std::string& low_x, const std::string& change = "plane_z=0") {
  return Workspace().run(R"({"kind": "projection", "camera": {"location": [0, 0, 1000]}, "bodies": [
    {"name": "high", "shape": {"type": "box", "extent": [50, 50, 0.0001]}, "location": [300, 0, 499.9999]},
    {"name": "low", "shape": {"type": "box", "extent": [50, 50, 0.0001]}, "location": [)" +
                             low_x + ", 0, -0.0001]}]}",
                         {change});
}

TEST_CASE("A pair is counted by the views in which it overlaps, and touching counts") {
  CHECK(two_boxes("750").number("/counts/looks_hit_but_misses") == 1);
  CHECK(two_boxes("750.01").number("/counts/looks_hit_but_misses") == 0);
  CHECK(two_boxes("400").number("/counts/hits_but_looks_clear") == 1);
  CHECK(two_boxes("400.01").number("/counts/hits_but_looks_clear") == 0);
  CHECK(two_boxes("300", "camera/location/0=300").number("/counts/both") == 1);
}

TEST_CASE("A mismatch is measured, and the fix moves the collider to where the body is seen") {
  const Ran ran = two_boxes("600");
  CHECK_THAT(ran.number("/bodies/high/perspective_area"), near(40000, 0.1));
  CHECK_THAT(ran.number("/mismatches/0/orthographic_gap"), near(200));
  CHECK_THAT(said(ran.findings), has("by (300, 0) cm and scale it by 2 "));
}

TEST_CASE("A mismatch is as many pixels wide as its gap is on the screen") {
  // At 90°, 1920 pixels span 2000 cm of the plane.
  CHECK_THAT(two_boxes("600").number("/mismatches/0/pixels"), near(192, 1e-6));
  CHECK_THAT(two_boxes("600").number("/bodies/high/error"),
             near(std::sqrt(350.0 * 350 + 50 * 50), 1e-3));
}

TEST_CASE("The camera fix keeps the framing and brings the error to the tolerance") {
  // A corner 353.55 cm off the axis and 500 cm up moves by 10 cm from 500 + 353.55 × 50 cm.
  const Ran ran = two_boxes("600");
  CHECK(ran.number("/camera_fix/distance") == 18178);
  CHECK_THAT(ran.number("/camera_fix/fov"),
             near(2 * std::atan(1000.0 / 18178) * 180 / std::numbers::pi));
  const Ran mended = two_boxes("600", R"(camera={"location": [0, 0, 18178], "fov": 6.2975})");
  CHECK_THAT(mended.number("/error"), near(10, 0.001));
  CHECK(mended.text("/camera_fix") == "null");
  CHECK(two_boxes("600", R"(camera={"location": [-900, 0, 1000], "look_at": [0, 0, 0]})")
            .text("/camera_fix/keeps_tilt") == "false");
}

TEST_CASE("A side-on game gives what the same game gives from overhead") {
  const Ran ran = Workspace().run(
      R"({"kind": "projection", "plane": {"normal": [0, 1, 0], "point": [0, 20, 0]}, "camera": {"location": [0, -980, 0]}, "bodies": [
    {"name": "high", "shape": {"type": "box", "extent": [50, 0.0001, 50]}, "location": [0, -479.9999, 300]},
    {"name": "low", "shape": {"type": "box", "extent": [50, 0.0001, 50]}, "location": [0, 20.0001, 600]}]})");
  CHECK_THAT(ran.number("/bodies/high/perspective_area"), near(40000, 0.1));
  CHECK_THAT(ran.number("/mismatches/0/size"), near(200));
  CHECK_THAT(said(ran.findings), has("by (0, 0, 300) cm"));
}

TEST_CASE("A moving pair's mismatches start and end between frames, and layers choose the pairs") {
  // "low" overlaps the footprint of "high" from x = 200 to 400, and its outline from 450 to 750.
  const std::string moving =
      R"({"kind": "projection", "duration": 1, "fps": 7, "camera": {"location": [0, 0, 1000]}, "bodies": [
    {"name": "high", "layer": "air", "shape": {"type": "box", "extent": [50, 50, 0.0001]}, "location": [300, 0, 499.9999]},
    {"name": "low", "shape": {"type": "box", "extent": [50, 50, 0.0001]}, "location": [0, 0, -0.0001], "velocity": [1000, 0, 0]}]})";
  const Ran ran = Workspace().run(moving);
  for (const auto& [at, value] :
       {std::pair{"0/start", 0.45}, {"0/end", 0.75}, {"1/start", 0.2}, {"1/end", 0.4}})
    CHECK_THAT(ran.number(std::string("/mismatches/") + at), near(value, 1e-5));
  CHECK_THAT(ran.number("/mismatches/0/size"), near(350, 0.01));
  CHECK(Workspace().run(moving, {R"(layers=[["air", "air"]])"}).text("/mismatches") == "[]");
  // Following "low", the camera is at its x, and the outline spans 500 - x to 700 - x.
  const Ran followed = Workspace().run(moving, {"camera/follow=low", "fps=60"});
  CHECK(followed.text("/counts") ==
        R"({"looks_hit_but_misses": 0, "hits_but_looks_clear": 1, "both": 1})");
  CHECK_THAT(followed.number("/mismatches/0/size"), near(50, 0.01));
}

TEST_CASE("A concave body is compared by its pieces") {
  const std::string ring =
      R"({"kind": "projection", "camera": {"location": [0, 0, 1000]}, "bodies": [
    {"name": "ring", "shape": {"type": "arc", "inner_radius": 100, "outer_radius": 150, "height": 0.002, "angle": 360, "segments": 4}, "location": [0, 0, 499.999]},
    {"name": "peg", "shape": {"type": "box", "extent": [1, 1, 1]}, "location": [60, 60, 0]}]})";
  const Ran ran = Workspace().run(ring);
  CHECK_THAT(ran.number("/bodies/ring/orthographic_area"), near(2 * (150 * 150 - 100 * 100), 0.01));
  CHECK_THAT(ran.number("/bodies/ring/perspective_area"), near(4 * 25000, 1));
  CHECK_THAT(ran.number("/mismatches/0/size"), near((200 - 122) / std::numbers::sqrt2, 0.1));
  CHECK(Workspace().run(ring, {"bodies/peg/location=[0, 0, 0]"}).text("/mismatches") == "[]");
}

TEST_CASE("A body that reaches past the camera is cut to the screen") {
  // The tower's wall at x = 100 fills the screen from there to its right edge, at x = 1000.
  const Ran ran = Workspace().run(
      R"({"kind": "projection", "camera": {"location": [0, 0, 1000], "resolution": [100, 100]}, "bodies": [
    {"name": "tower", "shape": {"type": "box", "extent": [1000, 5000, 1000]}, "location": [1100, 0, 1000]}]})");
  CHECK_THAT(ran.number("/bodies/tower/perspective_area"), near(900 * 2000, 1e-3));
  CHECK_THAT(said(ran.findings), has("body-not-in-view"));
}

TEST_CASE("A body that lies wholly behind the camera is reported instead of projected") {
  const Ran ran = two_boxes("300", "camera/location/2=400");
  CHECK(ran.text("/bodies/high/perspective_area") == "null");
  CHECK(ran.text("/mismatches") == "[]");
  CHECK_THAT(said(ran.findings), has("body-not-in-view"));
}

TEST_CASE(
    "A normal that is level but for rounding is level, and one of next to no length is refused") {
  const Workspace folder;
  const std::string plane = tiny_scenario(R"(, "plane": {"normal": [0, 0, 1]})");
  for (const char* tilt : {"plane/normal/0=6e-17", "plane/normal/1=1e-300"})
    CHECK_THAT(folder.run(plane, {tilt}).number("/bodies/b/orthographic_area"), near(8));
  CHECK(folder.run(plane, {"camera/look_at=[1e-300, 0, 0]"}).at("/bodies") ==
        folder.run(plane).at("/bodies"));
  CHECK_THAT(said(folder.run(plane, {"plane/normal/2=1e-300"}).findings), has("no direction"));
}

}  // namespace hitcheck::test
