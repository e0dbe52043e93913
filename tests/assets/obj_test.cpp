#include "assets/obj.h"

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static SceneFile obj_of(const std::string& text) {
  return read_obj(source_from_text(text, "t.obj"), 10);
}

TEST_CASE("OBJ comes into engine space, with a floor still facing up") {
  const SceneFile model =
      obj_of("v 0 2 0\r\nv 0 2 1 # c\r\nv 1 2 \\\r\n 0\r\no my floor\r\nf 1/1/1 2//1 -1");
  REQUIRE(model.meshes.size() == 1);
  const Mesh& mesh = *model.meshes[0].mesh;
  CHECK(model.meshes[0].name == "my floor");
  CHECK(mesh.vertices[1] == Vec3{0, 10, 20});
  CHECK(area_normal(mesh.triangle(mesh.faces[0])) == Vec3{0, 0, 100});
}

TEST_CASE("OBJ groups name the meshes only where there are no objects") {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  CHECK(obj_of(points + "g a\nf 1 2 3\ng b\nf 1 2 3\n").meshes.at(1).name == "b");
  CHECK(obj_of(points + "o whole\ng a\nf 1 2 3\ng b\nf 1 2 3\n").meshes.size() == 1);
}

TEST_CASE("Damage in an OBJ file is refused at its place") {
  const auto fault = [](const std::string& last) {
    return refusal([&] { obj_of("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + last); });
  };
  CHECK_THAT(fault("f 1 2"), has("t.obj:4:1") && has("cut short"));
  CHECK_THAT(fault("f 1 2 4"), has("t.obj:4:7"));
  CHECK_THAT(fault("v 1 nan 0"), has("t.obj:4:5"));
  CHECK_THAT(fault("v 1,5 0 0"), has("decimal mark"));
  CHECK_THAT(fault("<html>"), has("not Wavefront OBJ"));
}

TEST_CASE(
    "OBJ statements that make no surface, and marks at the end, leave the faces as they are") {
  const auto faces = [](const std::string& rest) {
    return obj_of("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + rest).meshes.at(0).mesh->faces.size();
  };
  const std::string nul(1, '\0');
  CHECK(faces("ctech cparm 1\nstech cparma 1 1\nres 4 4\ncdc 1 2 3 1\nf 1 2 3\n") == 1);
  CHECK(faces("f 1 2 3\n\n" + nul + "\n") == 1);
  CHECK(faces("f 1 2 3" + nul) == 1);
  CHECK(faces("fo 1 2 3\nf 1 2\\\n3\n") == 2);
  CHECK_THAT(refusal([&] { faces("f 1 2 3\n" + std::string(40, '\0')); }), has("damaged"));
  CHECK_THAT(refusal([&] { faces("f 1 2 3\ncall walls.obj\n"); }), has("calls another file"));
  CHECK_THAT(refusal([&] { faces("f 1 2 3\nbzp 1 2 3\n"); }), has("free-form surface"));
}

}  // namespace hitcheck::test
