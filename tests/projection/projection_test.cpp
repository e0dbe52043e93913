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

TEST_CASE("A body that reaches the camera's height is reported instead of projected") {
  const Ran ran = two_boxes("300", "camera/location/2=400");
  CHECK(ran.text("/bodies/high/perspective_area") == "null");
  CHECK(ran.text("/mismatches") == "[]");
  CHECK_THAT(said(ran.findings), has("body-not-in-view"));
}

}  // namespace hitcheck::test
