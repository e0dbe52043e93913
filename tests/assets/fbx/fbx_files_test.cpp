#include "assets/fbx/text_fbx.h"
#include "core/encoding.h"

namespace hitcheck::test {
namespace {

std::string fbx_seed(const std::string& name) {
  return read_bytes({project_path("tests/fuzz/seeds/fbx/" + name), {}});
}

std::string fbx_refusal(std::string_view bytes) {
  return refusal([&] {
    fbx_scene(bytes);
    fbx_scene(bytes, ScenePart::meshes);
  });
}

std::string fbx_with(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

TextFbx sliding_tile() {
  TextFbx file;
  const int tile = file.node("tile", 0);
  file.triangle(tile);
  file.take("Slide", 0, 1);
  file.key(tile, "Lcl Translation", "X", {{0, 1}, {0, 8}});
  return file;
}

}  // namespace

TEST_CASE("Bones of public FBX files are within 0.05 cm of where ufbx puts them") {
  const auto folder = shared_path("real/fbx");
  if (!folder) return;
  const Json expected = Json::parse(read_bytes({*folder / "expected.json", {}}));
  CHECK(expected.at("files").size() == 7);
  for (const auto& [name, poses] : expected.at("files").items()) {
    const auto scene = load_scene_file(Loader(), {*folder / name, {}}, ScenePart::animation);
    CHECK(said(scene->findings).empty());
    for (const Json& pose : poses) {
      INFO(name + " " + one_line(pose));
      const auto clip =
          std::ranges::find(scene->clips, pose.at("clip").get<std::string>(), &Clip::name);
      REQUIRE(clip != scene->clips.end());
      const auto at = pose.at("at").get<std::array<double, 3>>();
      CHECK(length(node_origin(*scene, pose.at("bone").get<std::string>(), &*clip,
                               pose.at("time").get<double>()) -
                   Vec3{at[0], at[1], at[2]}) < 0.05);
    }
  }
}

TEST_CASE("A swing from FBX meets the target that is really in its way") {
  const auto folder = shared_path("cases/melee");
  if (!folder) return;
  for (const std::string name : {"fbx-cubic-keys", "fbx-prerotation-twice", "fbx-segment-scale"}) {
    INFO(name);
    const Workspace work;
    work.write("arm.fbx", read_bytes({*folder / name / "arm.fbx", {}}));
    const Ran ran = work.run(read_bytes({*folder / name / "s.json", {}}));
    CHECK(ran.text("/targets/true_place/touched") == "true");
    CHECK(ran.whole.at("status") == "pass");
  }
}

TEST_CASE("Binary FBX gives the same scene in either byte order, packed or not") {
  for (const std::string name : {"tile-7400-packed", "tile-7500-big-endian"}) {
    INFO(name);
    CHECK_THAT(fbx_origin(fbx_scene(fbx_seed(name)), "tile", 0.25).x, near(2));
    const SceneFile level = fbx_scene(fbx_seed(name), ScenePart::meshes);
    CHECK(level.meshes.at(0).mesh->faces.size() == 2);
    CHECK(bounds_of(level.meshes.at(0).mesh->vertices).high == Vec3{3, 0, 2});
  }
}

TEST_CASE("Text FBX may have a byte order mark, any line ends, and be UTF-16") {
  const std::string text = "; A comment\n" + sliding_tile().text();
  const auto ended = [&](std::string_view end) {
    std::string changed;
    for (const std::string_view line : split(text, '\n')) changed.append(line).append(end);
    return changed;
  };
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + ended("\r\n"), ended("\r"), encode_like("\xFF\xFE; ", text)})
    CHECK_THAT(fbx_origin(fbx_scene(bytes), "tile", 0.25).x, near(2));
}

TEST_CASE("An FBX file that is cut anywhere is refused") {
  const std::string text = sliding_tile().text();
  for (const std::string& bytes : {fbx_seed("tile-7400-packed"), text.substr(0, text.size() - 1)}) {
    for (std::size_t size = 0; size < bytes.size(); size += 3)
      REQUIRE_THAT(fbx_refusal(bytes.substr(0, size)), has("bad-asset"));
  }
}

TEST_CASE("Damage to a text FBX is named with its line") {
  const std::string text = sliding_tile().text();
  const auto refused = [&](const std::string& old, const std::string& with) {
    return fbx_refusal(fbx_with(text, old, with));
  };
  CHECK_THAT(refused("0,0,0,1", "0,0,x,1"), has("t.fbx:13:8 bad-asset: \"x\" is not a number"));
  CHECK_THAT(refused("*9", "*4000000000"), has("claims 4000000000 numbers, and has 9"));
  CHECK_THAT(refused("0,1,-3", "0,1,-4"), has("a face uses a vertex that is not there"));
  CHECK_THAT(refused("a: 0,8", "a: 0,1e30"), has("too large to be meant"));
  CHECK_THAT(refused("a: 0,46186158000", "a: 0,-1"), has("times do not rise"));
  CHECK_THAT(refused("\"OO\",1,0", "\"OO\",1,1"), has("\"tile\" is in a loop of parents"));
  CHECK_THAT(refused("\"OO\",1,0", "\"OO\",1,99"),
             has("the parent of \"tile\" is not in the file"));
  CHECK_THAT(refused("7500", "5800"), has("FBX 5800, and hitcheck reads 6100 to 7700"));
  std::string nested = text;
  for (int i = 0; i < 100'000; ++i) nested += "a: {";
  CHECK_THAT(fbx_refusal(nested), has("nested more than 32 deep"));
}

TEST_CASE("A small FBX cannot ask for endless keys or nodes") {
  TextFbx spin;
  spin.take("Spin", 0, 1);
  spin.key(spin.node("n", 0), "Lcl Rotation", "X", {{0, 1}, {0, 1e9}});
  CHECK_THAT(fbx_refusal(spin.text()), has("the file's motion needs more than"));

  // Each pair of nodes has both of the pair before as parents.
  TextFbx doubling;
  std::array parents{doubling.node("a", 0), doubling.node("b", 0)};
  for (int level = 0; level < 40; ++level) {
    const std::array pair{doubling.node("a", parents[0]), doubling.node("b", parents[0])};
    for (const int node : pair) doubling.connect(node, parents[1]);
    parents = pair;
  }
  CHECK_THAT(fbx_refusal(doubling.text()), has("more than 100000 copies of nodes"));
}

TEST_CASE("What an FBX file has that is not modelled is named in a warning") {
  TextFbx file = sliding_tile();
  const auto warnings = [&](ScenePart part = ScenePart::animation) {
    return said(fbx_scene(file.text(), part).findings);
  };
  const int tile = 1;
  const int geometry = 2;
  file.add("Constraint", "off", "Aim", fbx_number("Active", 0));
  file.add("Constraint", "definition", "Character");
  CHECK(warnings().empty());

  file.add("Constraint", "grip", "Parent-Child");
  CHECK_THAT(warnings(), has("fbx-not-modelled: constraints are not applied: \"grip\" |"));
  file.connect(tile, file.node("eye", 0), "LookAtProperty");
  CHECK_THAT(warnings(), has("to face their targets: \"eye\""));
  const int knee =
      file.node("knee", 0,
                fbx_number("RotationActive", 1) + fbx_number("RotationMaxX", 1) +
                    fbx_vector("RotationMax", {45, 0, 0}) + fbx_number("QuaternionInterpolate", 1));
  CHECK_THAT(warnings(), !has("knee"));
  file.key(knee, "Lcl Rotation", "X", {{0, 1}, {0, 60}});
  CHECK_THAT(warnings(), has("within their limits: \"knee\"") && has("angle by angle: \"knee\""));
  file.layer(fbx_number("Solo", 1) + fbx_number("BlendMode", 1) + fbx_number("Weight", 50));
  CHECK_THAT(warnings(), has("solo layers") && has("play at full weight"));

  file.connect(file.add("Deformer", "", "Skin"), geometry);
  file.connect(file.add("Geometry", "", "NurbsSurface"), file.node("dome", 0));
  CHECK_THAT(warnings(), !has("skins") && !has("NURBS"));
  CHECK_THAT(warnings(ScenePart::meshes),
             has("and caches: \"tile\"") && has("NURBS and patches are left out: \"dome\""));
}

TEST_CASE("A bone that Unreal connects to no real curve holds still, but one lost curve is named") {
  TextFbx file = sliding_tile();
  const int base_layer = 4;
  const int slide = 5;
  const int channel = file.add("AnimationCurveNode", "T", "", fbx_number("d|Y", 7));
  file.connect(channel, base_layer);
  file.connect(channel, file.node("ik", 0), "Lcl Translation");
  for (const char* axis : {"d|X", "d|Y", "d|Z"}) file.connect(999, channel, axis);
  const SceneFile scene = fbx_scene(file.text());
  CHECK(fbx_origin(scene, "ik", 0.5) == Vec3{0, 7, 0});
  CHECK(scene.findings.empty());

  file.connect(999, slide, "d|Y");
  CHECK_THAT(said(fbx_scene(file.text()).findings), has("not in the file: \"Slide\""));
}

}  // namespace hitcheck::test
