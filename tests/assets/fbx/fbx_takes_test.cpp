#include "assets/fbx/text_fbx.h"
#include "geometry/trig.h"

namespace hitcheck::test {
namespace {

/// A curve's value, as the X of a node in a take from 0 to 10 s.
double fbx_curve_at(const FbxCurve& curve, double time) {
  TextFbx file;
  file.take("Take", 0, 10);
  file.key(file.node("n", 0), "Lcl Translation", "X", curve);
  return fbx_origin(fbx_scene(file.text()), "n", time).x;
}

FbxCurve fbx_constant(double value) {
  return {{0, 1}, {value, value}};
}

/// Where a tip at (100, 0, 0) is at 0.5 s, with one more layer over the base.
Vec3 layered_tip(const std::string& layer, std::string_view property, std::string_view base_axes,
                 double base, std::string_view over_axes, double over) {
  TextFbx file;
  const int arm = file.node("arm", 0);
  file.node("tip", arm, fbx_vector("Lcl Translation", {100, 0, 0}));
  file.take("Take", 0, 1);
  file.key(arm, property, base_axes, fbx_constant(base));
  file.layer(layer);
  file.key(arm, property, over_axes, fbx_constant(over));
  return fbx_origin(fbx_scene(file.text()), "tip", 0.5);
}

}  // namespace

TEST_CASE("FBX keys are held, straight or cubic") {
  CHECK(fbx_curve_at({{0, 1}, {5, 9}, fbx_key::held}, 0.999) == 5);
  CHECK(fbx_curve_at({{0, 1}, {5, 9}, fbx_key::held}, 1) == 9);
  CHECK(fbx_curve_at({{0, 1}, {5, 9}, fbx_key::held_next}, 0) == 5);
  CHECK(fbx_curve_at({{0, 1}, {5, 9}, fbx_key::held_next}, 0.001) == 9);
  CHECK_THAT(fbx_curve_at({{0, 1}, {5, 9}}, 0.25), near(6));
  // 100 t³ leaves with slope 0 and arrives with slope 300.
  CHECK_THAT(fbx_curve_at({{0, 1}, {0, 100}, fbx_key::user, {0, 300}}, 0.7), near(34.3, 0.01));
}

TEST_CASE("Weighted FBX tangents bend time as well as the value") {
  // Weights 0.8 and 0.2, flat. Halfway, the Bézier curve is at time (3 × 0.8 + 3 × 0.8 + 1) / 8.
  const auto weights = std::bit_cast<float>(8000U | 2000U << 16U);
  CHECK_THAT(fbx_curve_at({{0, 1}, {0, 100}, fbx_key::weighted, {0, 0, weights}}, 0.725),
             near(50, 0.01));
}

TEST_CASE("Automatic and TCB tangents of FBX come from the keys beside them") {
  // Halfway along a second, a cubic lies (slope out - slope in) / 8 above its chord.
  const auto halfway = [](int flags, std::array<float, 4> data = {}) {
    return fbx_curve_at({{0, 1, 2, 3}, {0, 80, 96, 96}, flags, data}, 1.5) - 88;
  };
  CHECK_THAT(halfway(fbx_key::automatic), near((48 - 8) / 8.0, 0.01));
  CHECK_THAT(halfway(fbx_key::clamped), near((48 - 0) / 8.0, 0.01));
  CHECK_THAT(halfway(fbx_key::tcb), near((48 - 8) / 8.0, 0.01));
  CHECK_THAT(halfway(fbx_key::tcb, {0.5, 0, 0}), near((24 - 4) / 8.0, 0.01));
  CHECK_THAT(halfway(fbx_key::tcb, {0, -1, 0}), near((16 - 16) / 8.0, 0.01));
  CHECK_THAT(halfway(fbx_key::tcb, {0, 0, 1}), near((80 - 16) / 8.0, 0.01));
}

TEST_CASE("An FBX curve goes on beyond its keys as it asks") {
  const auto at = [](const std::string& side, char type, int count, double time) {
    return fbx_curve_at({.times = {4, 5},
                         .values = {10, 20},
                         .more = fmt::format("{}-Extrapolation: {{\nType: {}\nRepetition: {}\n}}\n",
                                             side, type, count)},
                        time);
  };
  CHECK_THAT(at("Post", 'C', -1, 7.25), near(20, 1e-6));
  CHECK_THAT(at("Post", 'K', -1, 7.25), near(42.5, 1e-6));
  CHECK_THAT(at("Post", 'R', -1, 7.25), near(12.5, 1e-6));
  CHECK_THAT(at("Post", 'M', -1, 7.25), near(17.5, 1e-6));
  CHECK_THAT(at("Post", 'A', -1, 7.25), near(42.5, 1e-6));
  CHECK_THAT(at("Post", 'A', 1, 7.25), near(30, 1e-6));
  CHECK_THAT(at("Pre", 'R', -1, 1.25), near(12.5, 1e-6));
  CHECK_THAT(at("Pre", 'M', -1, 1.25), near(17.5, 1e-6));
  CHECK_THAT(at("Pre", 'A', 2, 1.25), near(-10, 1e-6));
}

TEST_CASE("FBX layers add, replace or pass through, by their weights") {
  const std::string quarter = fbx_number("Weight", 25);
  const auto moved = [](const std::string& layer) {
    return layered_tip(layer, "Lcl Translation", "Y", 8, "Y", 40).y;
  };
  CHECK_THAT(moved(quarter), near(18));
  CHECK_THAT(moved(fbx_number("BlendMode", 1)), near(40));
  CHECK_THAT(moved(quarter + fbx_number("BlendMode", 2)), near(16));
  CHECK_THAT(moved(fbx_number("Mute", 1)), near(8));

  CHECK_THAT(layered_tip(quarter, "Lcl Scaling", "X", 3, "X", 16).x, near(600, 1e-6));
  CHECK_THAT(
      layered_tip(quarter + fbx_number("ScaleAccumulationMode", 1), "Lcl Scaling", "X", 3, "X", 16)
          .x,
      near(700, 1e-6));

  // As a whole, the layer's turn about Z comes first. Angle by angle, it comes last.
  CHECK(length(layered_tip("", "Lcl Rotation", "X", 90, "Z", 90) - Vec3{0, 0, 100}) < 1e-6);
  CHECK(length(layered_tip(fbx_number("RotationAccumulationMode", 1), "Lcl Rotation", "X", 90, "Z",
                           90) -
               Vec3{0, 100, 0}) < 1e-6);
}

TEST_CASE("The weight of an FBX layer may be keyed") {
  TextFbx file;
  const int node = file.node("n", 0);
  file.take("Take", 0, 2);
  file.key(file.layer(), "Weight", "X", {{0, 2}, {0, 100}});
  file.key(node, "Lcl Translation", "X", fbx_constant(40));
  CHECK_THAT(fbx_origin(fbx_scene(file.text()), "n", 1.5).x, near(30, 0.01));
}

TEST_CASE("An FBX clip runs from the start of its take to its end or its last key") {
  TextFbx file;
  const int node = file.node("n", 0);
  file.take("Empty", 0, 5);
  file.take("Rig|Middle", 2, 3);
  file.key(node, "Lcl Translation", "X", {{0, 4}, {0, 40}});
  file.take("Long", 1, 100);
  file.key(node, "Lcl Translation", "X", {{2, 4}, {0, 40}});
  const SceneFile scene = fbx_scene(file.text());
  REQUIRE(scene.clips.size() == 2);
  CHECK(scene.clips[0].name == "Rig|Middle");
  CHECK(scene.clips[0].duration == 1);
  CHECK_THAT(fbx_origin(scene, "n", 0.5).x, near(25));
  CHECK(scene.clips[1].duration == 3);
}

TEST_CASE("The end of a long FBX chain follows cubic keys and whole turns within 0.05 cm") {
  constexpr int bones = 12;
  TextFbx file;
  file.take("Whip", 0, 1);
  int parent = file.node("hub", 0);
  file.key(parent, "Lcl Rotation", "Z", {{0, 1}, {0, 1440}});
  for (int i = 1; i <= bones; ++i) {
    parent = file.node(fmt::format("b{}", i), parent, fbx_vector("Lcl Translation", {30, 0, 0}));
    file.key(parent, "Lcl Rotation", "Z", {{0, 1}, {0, 20}, fbx_key::user});
  }
  const SceneFile scene = fbx_scene(file.text());
  for (int step = 0; step <= 997; ++step) {
    const double t = step / 997.0;
    Vec2 expected;
    for (int i = 0; i < bones; ++i)
      expected = expected + sincos_degrees(1440 * t + i * 20 * t * t * (3 - 2 * t)) * 30;
    REQUIRE(length(fbx_origin(scene, "b12", t).xy() - expected) < 0.05);
  }
}

TEST_CASE("An FBX rotation that is sampled on every frame turns the shortest way between frames") {
  const auto halfway = [](double seconds, int flags, double to) {
    TextFbx file;
    const int arm = file.node("arm", 0);
    file.node("tip", arm, fbx_vector("Lcl Translation", {100, 0, 0}));
    file.take("Take", 0, 1);
    file.key(arm, "Lcl Rotation", "YZ", {{0, seconds}, {0, to}, flags});
    return fbx_origin(fbx_scene(file.text()), "tip", seconds / 2);
  };
  // A whole turn about each axis is a flip of the angles, and no motion.
  CHECK_THAT(halfway(1.0 / 30, fbx_key::user, 360).x, near(100, 0.05));
  // Half a turn about Y and then Z is half a turn about X, which leaves the tip where it is.
  CHECK_THAT(halfway(1.0 / 30, fbx_key::linear, 180).x, near(100, 0.05));
  CHECK_THAT(halfway(2.0 / 30, fbx_key::linear, 180).z, near(-100, 0.05));
  // With tangents, the curve is meant: both angles are 30 degrees, so Z is -100 sin 30.
  CHECK_THAT(halfway(1.0 / 30, fbx_key::user, 60).z, near(-50, 0.05));
  // Halfway to the quaternion (3, -1, √3, √3) / 4 is (7, -1, √3, √3) / √56, and Z is 2 (xz - wy).
  CHECK_THAT(halfway(1.0 / 30, fbx_key::linear, 60).z, near(-100 * std::sqrt(3.0) * 2 / 7, 0.05));
}

TEST_CASE("A take of FBX 6100 is read from its nested channels") {
  const SceneFile scene = fbx_scene(read_bytes({project_path("tests/fuzz/seeds/fbx/old-arm"), {}}));
  CHECK(scene.clips.at(0).name == "Slash");
  // The arm eases through 90 degrees about Z, and the hand slides from 100 to 200 along it.
  CHECK(length(fbx_origin(scene, "hand", 0.25).xy() - sincos_degrees(90 * 5 / 32.0) * 125) < 0.05);
}

}  // namespace hitcheck::test
